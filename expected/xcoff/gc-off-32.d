#name: XCOFF32 collection: -bnogc keeps what is unused
#source: gc-toc.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The same input as in gc-toc keeps both variables and both entries.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the TOC: one and two
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000020 00000000 00000000 .*
 20000020 20000000 20000008  .*
