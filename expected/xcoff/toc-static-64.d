#name: XCOFF64 TOC: a static of the same name is not merged
#source: toc-entries.s
#source: variables.s
#source: toc-static.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -d -j .text
#also-dump: toc-static-64.sd objdump -s -j .data

# The second file's two is another variable, and gets a third entry.
#...
 *10000004:\s+e8 82 00 08\s+ld\s+r4,8\(r2\)
#...
 *1000000c:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
#pass
