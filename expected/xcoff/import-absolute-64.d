#name: XCOFF64 imports: an address in the list is final
#source: toc-entries.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bI:$srcdir/$subdir/absolute.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# An import with an address is resolved at link time.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the TOC: one and two
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000018 .*
 20000010 00000000 00000000 00000000 00003100 .*
 20000020 00000000 00003200  .*
