#name: XCOFF32 TOC: an entry is merged only if its name and its target agree
#source: toc-entries.s
#source: variables.s
#source: toc-constant.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the descriptor other: code, TOC anchor, no environment
#   0x20000030  the TOC: one and two
#   0x20000038  the number that is named two
#   0x2000003c  alias, which points to two
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000030 00000000 00000000 .*
 20000020 1000000c 20000030 00000000 00000000 .*
 20000030 20000000 20000008 00000055 20000008 .*
Contents of section .*
#...
 *1000000c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000010:\s+80 c2 00 0c\s+(l|lwz)\s+r6,12\(r2\)
#pass
