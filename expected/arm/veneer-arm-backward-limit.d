#name: ARM veneer: none at the backward limit of an ARM bl
#source: veneer-arm-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x2100000 --section-start=.far=0x10000c
#objdump: -d
#run-status: 5
#pins-linker: bfd: no veneer for a branch that just reaches

# The smallest offset is -32 MiB.
# 0x10000c - (0x2100004 + 8) = -0x2000000, so imm24 = 0x800000.
#...
 *2100004:\s+eb800000\s+bl\s+10000c .*
#pass
