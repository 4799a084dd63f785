#name: XCOFF64 TOC: R_TOCU and R_TOCL name the entries
#source: toc-large.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -r -j .text

# The entries follow two variables and a descriptor.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*2 R_TOCU +one-0x0*20000028
0*6 R_TOCL +one-0x0*20000028
0*a R_TOCU +two-0x0*20000030
0*e R_TOCL +two-0x0*20000030
