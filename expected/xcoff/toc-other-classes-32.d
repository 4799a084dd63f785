#name: XCOFF32 TOC: csects of other classes are no part of it
#source: toc-entries.s
#source: variables.s
#source: toc-other-classes.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -p

# Counting any of them would stretch the TOC over other segments, or past 32 KiB.
0*20000020 d TOC
#pass
