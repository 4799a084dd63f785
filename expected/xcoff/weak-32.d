#name: XCOFF32 symbols: a strong definition replaces a weak one
#source: gc-toc.s
#source: weak.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The weak two, which holds 0x99, comes first and is collected.
# All of .data:
#   0x20000000  two
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the TOC: two
#...
Contents of section \.data:
 20000000 00000022 00000000 10000000 20000018 .*
 20000010 00000000 00000000 20000000( 00000000)?  .*
