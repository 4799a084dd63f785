#name: XCOFF32 collection: a TOC entry keeps its target only if it is used
#source: gc-toc.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: gc-toc-32.sd objdump -s -j .data

# The entry for one goes, and one with it. The entry for two moves to offset 0.
#...
 *10000000:\s+80 62 00 00\s+(l|lwz)\s+r3,0\(r2\)
#pass
