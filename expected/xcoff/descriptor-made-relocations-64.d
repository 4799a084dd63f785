#name: XCOFF64 descriptors: a made one has both its relocations
#source: descriptor-made.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -rR

# bare is 3 words at the start of .data, main is at 0x18 and the entry for bare at 0x30.
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS_64 +.*
0*8 R_POS_64 +.*
0*18 R_POS_64 +\.main_code-0x0*10000004
0*20 R_POS_64 +TOC-0x0*20000030
0*30 R_POS_64 +bare-0x0*20000000
# The loader moves each word with the section that it points into.
DYNAMIC RELOCATION RECORDS
OFFSET .*
0*20000030 R_POS\S* +\.data.*
0*20000018 R_POS\S* +\.text.*
0*20000020 R_POS\S* +\.data.*
0*20000000 R_POS\S* +\.text.*
0*20000008 R_POS\S* +\.data.*
