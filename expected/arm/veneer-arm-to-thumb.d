#name: ARM veneer: from ARM to distant Thumb code
#source: veneer-arm-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The veneer is ARM code, so the call stays bl, and the Thumb bit changes the state.
# 0x30010 - (0x30004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30004:\s+eb000001\s+bl\s+30010 .*
#...
 *30010:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *30014:\s+02345679\s+\.word\s+0x02345679
#pass
