#name: XCOFF64 descriptors: the linker makes one for weak code
#source: descriptor-weak.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# All of .data:
#   0x20000000  the descriptor bare: code, TOC anchor, no environment
#   0x20000018  the descriptor main: code, TOC anchor, no environment
#   0x20000030  the TOC: bare
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000030 .*
 20000010 00000000 00000000 00000000 10000004 .*
 20000020 00000000 20000030 00000000 00000000 .*
 20000030 00000000 20000000  .*
