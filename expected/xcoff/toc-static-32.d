#name: XCOFF32 TOC: a static of the same name is not merged
#source: toc-entries.s
#source: variables.s
#source: toc-static.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-static-32.sd objdump -s -j .data

# The second file's two is another variable, and gets a third entry.
#...
 *10000004:\s+80 82 00 04\s+(l|lwz)\s+r4,4\(r2\)
#...
 *1000000c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
#pass
