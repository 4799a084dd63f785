#name: XCOFF64 descriptors: made ones are packed, and keep out of each other
#source: descriptor-several.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e table -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Each is three words, in the order of first use. The empty TOC is at their end.
# All of .data:
#   0x20000000  table
#   0x20000020  the descriptor north: code, TOC anchor, no environment
#   0x20000038  the descriptor east: code, TOC anchor, no environment
#   0x20000050  the descriptor south: code, TOC anchor, no environment
#   0x20000068  the descriptor west: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 00000000 20000020 00000000 20000038 .*
 20000010 00000000 20000050 00000000 20000068 .*
 20000020 00000000 10000000 00000000 20000080 .*
 20000030 00000000 00000000 00000000 10000004 .*
 20000040 00000000 20000080 00000000 00000000 .*
 20000050 00000000 10000008 00000000 20000080 .*
 20000060 00000000 00000000 00000000 1000000c .*
 20000070 00000000 20000080 00000000 00000000 .*
