#name: XCOFF32 TOC: a load can name an entry that is written out later
#source: toc-only.s
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -T code-first.ld
#objdump: -dr

# The script makes the first file's symbols follow the second file's. Its entries serve both: two at
# 0x20000020, then one.
#...
 *10000000:\s+80 62 00 04\s+(l|lwz)\s+r3,4\(r2\)
\s+10000002: R_TOC\s+one-0x0*20000024
 *10000004:\s+80 82 00 00\s+(l|lwz)\s+r4,0\(r2\)
\s+10000006: R_TOC\s+two-0x0*20000020
#pass
