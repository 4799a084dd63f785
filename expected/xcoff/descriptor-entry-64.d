#name: XCOFF64 descriptors: the entry point is a descriptor
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -f

# The loader takes both pc and r2 from it. It follows the two variables in .data.
#...
start address 0x0*20000010
