#name: XCOFF64 TOC: entries for one symbol are merged
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-merged-64.sd objdump -s -j .data

# Both files load two from offset 8, though it is the first entry of the second file.
#...
 *10000004:\s+e8 82 00 08\s+ld\s+r4,8\(r2\)
#...
 *1000000c:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
#pass
