#name: XCOFF64 TOC: entries follow the anchor
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-entries-64.sd objdump -s -j .data

# The anchor is the start of a small TOC, so the entries are at offsets 0 and 8.
#...
 *10000000:\s+e8 62 00 00\s+ld\s+r3,0\(r2\)
 *10000004:\s+e8 82 00 08\s+ld\s+r4,8\(r2\)
#pass
