#name: XCOFF32 far calls: the entry has its symbol and both relocations
#source: far-call.s
#source: callee.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -e main -T far.ld
#objdump: -trR

# The entry is a C_HIDEXT (107) XTY_SD (1) csect of class XMC_TC (3), after two descriptors.
#...
\[ *\d+\]\(sec +3\)\(fl 0x00\)\(ty +0\)\(scl +107\) \(nx 1\) 0x0*20000020 callee
AUX val +4 prmhsh 0 snhsh 0 typ 1 algn \d clss 3 stb 0 snstb 0
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS +\.main_code-0x0*10000000
0*4 R_POS +TOC-0x0*20000020
0*10 R_POS +\.callee_code-0x0*10000004
0*14 R_POS +TOC-0x0*20000020
0*20 R_POS +callee-0x0*20000010
# The loader moves each word with the section that it points into.
#...
OFFSET .*
0*20000000 R_POS\S* +\.text.*
0*20000004 R_POS\S* +\.data.*
0*20000010 R_POS\S* +\.text.*
0*20000014 R_POS\S* +\.data.*
0*20000020 R_POS\S* +\.data.*
