#name: XCOFF32 TOC: -s keeps the merged offsets
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -s -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -tsd

# ld leaves the anchor, and no other symbol.
#...
SYMBOL TABLE:
.* TOC
AUX .*
Contents of section \.text:
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the descriptor other: code, TOC anchor, no environment
#   0x20000030  the TOC: one and two, once each
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000030 00000000 00000000 .*
 20000020 1000000c 20000030 00000000 00000000 .*
 20000030 20000000 20000008  .*
Contents of section .*
#...
 *10000000:\s+80 62 00 00\s+(l|lwz)\s+r3,0\(r2\)
 *10000004:\s+80 82 00 04\s+(l|lwz)\s+r4,4\(r2\)
#...
 *1000000c:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
#pass
