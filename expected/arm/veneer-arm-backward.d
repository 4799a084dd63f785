#name: ARM veneer: one word past the backward limit of an ARM bl
#source: veneer-arm-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x2100000 --section-start=.far=0x100008
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# An offset of -32 MiB - 4 would wrap round to a forward branch.
# 0x2100010 - (0x2100004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *2100004:\s+eb000001\s+bl\s+2100010 .*
#...
 *2100010:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *2100014:\s+00100008\s+\.word\s+0x00100008
#pass
