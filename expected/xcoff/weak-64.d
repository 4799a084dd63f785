#name: XCOFF64 symbols: a strong definition replaces a weak one
#source: gc-toc.s
#source: weak.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# The weak two, which holds 0x99, comes first and is collected.
# All of .data:
#   0x20000000  two
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the TOC: two
#...
Contents of section \.data:
 20000000 00000000 00000022 00000000 10000000 .*
 20000010 00000000 20000020 00000000 00000000 .*
 20000020 00000000 20000000  .*
