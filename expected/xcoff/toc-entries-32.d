#name: XCOFF32 TOC: entries follow the anchor
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-entries-32.sd objdump -s -j .data

# The anchor is the start of a small TOC, so the entries are at offsets 0 and 4.
#...
 *10000000:\s+80 62 00 00\s+(l|lwz)\s+r3,0\(r2\)
 *10000004:\s+80 82 00 04\s+(l|lwz)\s+r4,4\(r2\)
#pass
