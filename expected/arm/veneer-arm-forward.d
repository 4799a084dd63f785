#name: ARM veneer: one word past the forward limit of an ARM bl
#source: veneer-arm-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x203000c
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# An offset of 32 MiB would wrap round to a backward branch.
# 0x30010 - (0x30004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30004:\s+eb000001\s+bl\s+30010 .*
#...
 *30010:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *30014:\s+0203000c\s+\.word\s+0x0203000c
#pass
