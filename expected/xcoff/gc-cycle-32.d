#name: XCOFF32 collection: an unused cycle goes
#source: gc-cycle.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Each variable is referred to, but not from anything that is kept.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 10000000 20000010 00000000( 00000000)?  .*
