#name: XCOFF32 TOC: -r merges entries, and keeps the loads relocatable
#source: toc-entries.s
#source: toc-merged.s
#as: -a32 --defsym WORD=4
#ld: -b32 -r -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -r

# The TOC follows two descriptors, at 0x20000020. The variables are still undefined, so they have no
# address.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*2 R_TOC +one-0x0*20000020
0*6 R_TOC +two-0x0*20000024
0*e R_TOC +two-0x0*20000024
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS +\.main_code-0x0*10000000
0*4 R_POS +TOC-0x0*20000020
0*10 R_POS +\.other_code-0x0*1000000c
0*14 R_POS +TOC-0x0*20000020
0*20 R_POS +one
0*24 R_POS +two
