#name: XCOFF64 collection: a TOC entry keeps its target only if it is used
#source: gc-toc.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: gc-toc-64.sd objdump -s -j .data

# The entry for one goes, and one with it. The entry for two moves to offset 0.
#...
 *10000000:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
#pass
