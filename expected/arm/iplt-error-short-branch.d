#name: ARM iplt: a 16-bit branch cannot reach the entry
#source: ifuncs.s
#source: iplt-error-short-branch.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#error: R_ARM_THM_JUMP11.*add10
#pins-linker: bfd: the wording
#xfail-linker: bfd: it links a branch to the resolver, without a message

# The resolver is within reach and the entry is not. The ABI allows no veneer for this branch.
