#name: ARM iplt: -Bsymbolic binds an IFUNC with IRELATIVE
#source: ifuncs.s
#source: iplt-arm-bl.s
#as: -march=armv7-a
#ld: -shared -Bsymbolic
#readelf: -rW

# The symbol can no longer be preempted, but its resolver must still run.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
[0-9a-f]+ +000000a0 R_ARM_IRELATIVE *
