#name: XCOFF64 TOC: an entry is merged only if its name and its target agree
#source: toc-entries.s
#source: variables.s
#source: toc-constant.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000028  the descriptor other: code, TOC anchor, no environment
#   0x20000040  the TOC: one and two
#   0x20000050  the number that is named two
#   0x20000058  alias, which points to two
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000040 .*
 20000020 00000000 00000000 00000000 1000000c .*
 20000030 00000000 20000040 00000000 00000000 .*
 20000040 00000000 20000000 00000000 20000008 .*
 20000050 00000000 00000055 00000000 20000008 .*
Contents of section .*
#...
 *1000000c:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
 *10000010:\s+e8 c2 00 18\s+ld\s+r6,24\(r2\)
#pass
