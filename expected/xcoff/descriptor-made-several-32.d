#name: XCOFF32 descriptors: made ones are packed, and keep out of each other
#source: descriptor-several.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e table -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Each is three words, in the order of first use. The empty TOC is at their end.
# All of .data:
#   0x20000000  table
#   0x20000010  the descriptor north: code, TOC anchor, no environment
#   0x2000001c  the descriptor east: code, TOC anchor, no environment
#   0x20000028  the descriptor south: code, TOC anchor, no environment
#   0x20000034  the descriptor west: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 20000010 2000001c 20000028 20000034 .*
 20000010 10000000 20000040 00000000 10000004 .*
 20000020 20000040 00000000 10000008 20000040 .*
 20000030 00000000 1000000c 20000040 00000000 .*
