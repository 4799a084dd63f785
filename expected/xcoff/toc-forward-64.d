#name: XCOFF64 TOC: a load can name an entry that is written out later
#source: toc-only.s
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -bnogc -T code-first.ld
#objdump: -dr

# The script makes the first file's symbols follow the second file's. Its entries serve both: two at
# 0x20000028, then one.
#...
 *10000000:\s+e8 62 00 08\s+ld\s+r3,8\(r2\)
\s+10000002: R_TOC\s+one-0x0*20000030
 *10000004:\s+e8 82 00 00\s+ld\s+r4,0\(r2\)
\s+10000006: R_TOC\s+two-0x0*20000028
#pass
