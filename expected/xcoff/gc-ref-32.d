#name: XCOFF32 collection: R_REF keeps a csect
#source: gc-ref.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data
#also-dump: gc-ref-32.dd objdump -d -j .text

# two stays and one goes.
# All of .data:
#   0x20000000  two
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#...
Contents of section \.data:
 20000000 00000022 00000000 10000000 20000018 .*
 20000010 00000000( 00000000)?  .*
