#name: XCOFF32 calls: -r leaves an undefined call alone at any address
#source: call-restore.s
#as: -a32 --defsym WORD=4
#ld: -b32 -r -Ttext=0x10000000 -Tdata=0x20000000
#xfail-linker: bfd: it looks for a stub to reach address 0, and fails
#objdump: -r -j .text

# An undefined function has no address, so it cannot be too far away.
#...
RELOCATION RECORDS FOR \[\.text\]:
OFFSET .*
0*0 R_BR +\.callee
