#name: ARM veneer: ARMv7-M gets Thumb-2 code
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-m
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# There is no ARM state, so the call stays bl and the veneer is a Thumb load into pc.
# 0x30008 - (0x30002 + 4) = 0x2.
#...
 *30002:\s+f000 f801\s+bl\s+30008 .*
#...
 *30008:\s+f85f f000\s+ldr\.w\s+pc, \[pc\].*
 *3000c:\s+02345679\s+\.word\s+0x02345679
#pass
