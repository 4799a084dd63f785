#name: XCOFF64 descriptors: a function pointer is a descriptor
#source: descriptor.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Each descriptor has its own code address and the common anchor. The TOC entry points to the
# descriptor, and not to the code.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the descriptor second: code, TOC anchor, no environment
#   0x20000030  the TOC: second
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000030 .*
 20000010 00000000 00000000 00000000 10000008 .*
 20000020 00000000 20000030 00000000 00000000 .*
 20000030 00000000 20000018  .*
