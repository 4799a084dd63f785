#name: XCOFF32 TOC: the input files' anchors are left out
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -p

# Each of the three files has one.
#failif
#...
.* TOC
#...
.* TOC
#pass
