#name: XCOFF64 TOC: -s keeps the merged offsets
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -s -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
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
#   0x20000028  the descriptor other: code, TOC anchor, no environment
#   0x20000040  the TOC: one and two, once each
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000040 .*
 20000020 00000000 00000000 00000000 1000000c .*
 20000030 00000000 20000040 00000000 00000000 .*
 20000040 00000000 20000000 00000000 20000008 .*
Contents of section .*
#...
 *10000000:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
 *10000004:\s+e8 82 00 08\s+ld\s+r4,8\(r2\)
#...
 *1000000c:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
#pass
