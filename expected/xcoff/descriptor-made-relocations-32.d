#name: XCOFF32 descriptors: a made one has both its relocations
#source: descriptor-made.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -rR

# bare is 3 words at the start of .data, main is at 0x10 and the entry for bare at 0x20.
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS +.*
0*4 R_POS +.*
0*10 R_POS +\.main_code-0x0*10000004
0*14 R_POS +TOC-0x0*20000020
0*20 R_POS +bare-0x0*20000000
# The loader moves each word with the section that it points into.
DYNAMIC RELOCATION RECORDS
OFFSET .*
0*20000020 R_POS\S* +\.data.*
0*20000010 R_POS\S* +\.text.*
0*20000014 R_POS\S* +\.data.*
0*20000000 R_POS\S* +\.text.*
0*20000004 R_POS\S* +\.data.*
