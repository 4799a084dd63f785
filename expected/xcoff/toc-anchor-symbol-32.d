#name: XCOFF32 TOC: one anchor symbol stands for those of all files
#source: toc-entries.s
#source: toc-merged.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -tr

# The anchor is a C_HIDEXT (107) XTY_SD (1) csect of class XMC_TC0 (15) and no length, in section 2.
# It follows two variables and two descriptors. With its auxiliary entry it takes two places in the
# table, and the first C_FILE (103) is next.
#...
SYMBOL TABLE:
\[ *0\]\(sec +2\)\(fl 0x00\)\(ty +0\)\(scl +107\) \(nx 1\) 0x0*20000030 TOC
AUX val +0 prmhsh 0 snhsh 0 typ 1 algn \d clss 15 stb 0 snstb 0
\[ *2\].*\(scl 103\).*
# Each load names the entry, not the variable, and the merged entry is the first file's.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*2 R_TOC +one-0x0*20000030
0*6 R_TOC +two-0x0*20000034
0*e R_TOC +two-0x0*20000034
# Both descriptors name the one anchor, and the entries name the variables.
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*10 R_POS +\.main_code-0x0*10000000
0*14 R_POS +TOC-0x0*20000030
0*20 R_POS +\.other_code-0x0*1000000c
0*24 R_POS +TOC-0x0*20000030
0*30 R_POS +one-0x0*20000000
0*34 R_POS +two-0x0*20000008
