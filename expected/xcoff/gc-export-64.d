#name: XCOFF64 collection: an export is a root
#source: empty.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bE:$srcdir/$subdir/two.exp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Nothing refers to two, but it is exported. one goes.
# All of .data:
#   0x20000000  two
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 00000000 00000022 00000000 10000000 .*
 20000010 00000000 20000020 00000000 00000000 .*
