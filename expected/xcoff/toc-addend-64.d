#name: XCOFF64 TOC: an entry keeps its addend
#source: toc-addend.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Two entries that name one symbol differ by their addends, and both stay.
# All of .data:
#   0x20000000  two
#   0x20000008  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the TOC: two, and two + 2
#...
Contents of section \.data:
 20000000 00000000 00000022 00000000 10000000 .*
 20000010 00000000 20000020 00000000 00000000 .*
 20000020 00000000 20000000 00000000 20000002 .*
