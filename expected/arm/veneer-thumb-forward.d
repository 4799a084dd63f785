#name: ARM veneer: just past the forward limit of a Thumb-2 bl
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x1030006
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The offset would be 16 MiB. The veneer is ARM code, so the call becomes blx, and the Thumb bit
# brings the state back.
# 0x30008 - Align(0x30002 + 4, 4) = 0x4.
#...
 *30002:\s+f000 e802\s+blx\s+30008 .*
#...
 *30008:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *3000c:\s+01030007\s+\.word\s+0x01030007
#pass
