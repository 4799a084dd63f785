#name: XCOFF32 descriptors: the linker makes one for weak code
#source: descriptor-weak.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# All of .data:
#   0x20000000  the descriptor bare: code, TOC anchor, no environment
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the TOC: bare
#...
Contents of section \.data:
 20000000 10000000 20000020 00000000 00000000 .*
 20000010 10000004 20000020 00000000 00000000 .*
 20000020 20000000( 00000000)?  .*
