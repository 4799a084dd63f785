#name: XCOFF32 TOC: R_TOCU and R_TOCL name the entries
#source: toc-large.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -r -j .text

# The entries follow two variables and a descriptor.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*2 R_TOCU +one-0x0*20000020
0*6 R_TOCL +one-0x0*20000020
0*a R_TOCU +two-0x0*20000024
0*e R_TOCL +two-0x0*20000024
