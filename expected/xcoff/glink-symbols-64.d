#name: XCOFF64 glink: the entry is a csect with a relocation
#source: call.s
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -tr

# It is a C_HIDEXT (107) XTY_SD (1) csect of class XMC_TC (3), after main's descriptor. The import
# follows, as an undefined XMC_DS (10).
#...
\[ *\d+\]\(sec +2\)\(fl 0x00\)\(ty +0\)\(scl +107\) \(nx 1\) 0x0*20000018 callee
AUX val +8 prmhsh 0 snhsh 0 typ 1 algn \d clss 3 stb 0 snstb 0
\[ *\d+\]\(sec +0\)\(fl 0x00\)\(ty +0\)\(scl +2\) \(nx 1\) 0x0*0 callee
AUX val +0 prmhsh 0 snhsh 0 typ 0 algn \d clss 10 stb 0 snstb 0
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_POS_64 +\.main_code-0x0*10000000
0*8 R_POS_64 +TOC-0x0*20000018
0*18 R_POS_64 +callee.*
