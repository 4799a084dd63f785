#name: XCOFF32 TOC: the auxiliary header says that there is none
#source: no-toc.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -P aout

# No section has the number 0, and ld gives all ones as the address.
#...
 +o_toc: +0xffffffff
#...
 +o_sntoc: +0x0000
#pass
