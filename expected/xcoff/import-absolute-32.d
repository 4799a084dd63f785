#name: XCOFF32 imports: an address in the list is final
#source: toc-entries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bI:$srcdir/$subdir/absolute.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# An import with an address is resolved at link time.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the TOC: one and two
#...
Contents of section \.data:
 20000000 10000000 20000010 00000000 00000000 .*
 20000010 00003100 00003200  .*
