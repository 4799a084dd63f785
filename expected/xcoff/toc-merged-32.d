#name: XCOFF32 TOC: entries for one symbol are merged
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-merged-32.sd objdump -s -j .data

# Both files load two from offset 4, though it is the first entry of the second file.
#...
 *10000004:\s+80 82 00 04\s+(l|lwz)\s+r4,4\(r2\)
#...
 *1000000c:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
#pass
