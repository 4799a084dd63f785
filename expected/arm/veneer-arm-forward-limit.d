#name: ARM veneer: none at the forward limit of an ARM bl
#source: veneer-arm-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x2030008
#objdump: -d
#run-status: 5
#pins-linker: bfd: no veneer for a branch that just reaches

# The largest offset is 32 MiB - 4.
# 0x2030008 - (0x30004 + 8) = 0x1fffffc, so imm24 = 0x7fffff.
#...
 *30004:\s+eb7fffff\s+bl\s+2030008 .*
#pass
