#name: XCOFF64 TOC: -r merges entries, and keeps the loads relocatable
#source: toc-entries.s
#source: toc-merged.s
#as: -a64 --defsym WORD=8
#ld: -b64 -r -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -r

# The TOC follows two descriptors, at 0x20000030. The variables are still undefined, so they have no
# address.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*2 R_TOC +one-0x0*20000030
0*6 R_TOC +two-0x0*20000038
0*e R_TOC +two-0x0*20000038
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS_64 +\.main_code-0x0*10000000
0*8 R_POS_64 +TOC-0x0*20000030
0*18 R_POS_64 +\.other_code-0x0*1000000c
0*20 R_POS_64 +TOC-0x0*20000030
0*30 R_POS_64 +one
0*38 R_POS_64 +two
