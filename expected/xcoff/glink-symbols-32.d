#name: XCOFF32 glink: the entry is a csect with a relocation
#source: call.s
#as: -a32 --defsym WORD=4
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -tr

# It is a C_HIDEXT (107) XTY_SD (1) csect of class XMC_TC (3), after main's descriptor. The import
# follows, as an undefined XMC_DS (10).
#...
\[ *\d+\]\(sec +2\)\(fl 0x00\)\(ty +0\)\(scl +107\) \(nx 1\) 0x0*20000010 callee
AUX val +4 prmhsh 0 snhsh 0 typ 1 algn \d clss 3 stb 0 snstb 0
\[ *\d+\]\(sec +0\)\(fl 0x00\)\(ty +0\)\(scl +2\) \(nx 1\) 0x0*0 callee
AUX val +0 prmhsh 0 snhsh 0 typ 0 algn \d clss 10 stb 0 snstb 0
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS +\.main_code-0x0*10000000
0*4 R_POS +TOC-0x0*20000010
0*10 R_POS +callee.*
