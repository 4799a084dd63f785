#name: ARM veneer: from Thumb to distant ARM code
#source: veneer-thumb-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The blx changes the state, and the address has bit 0 clear.
# 0x30008 - Align(0x30002 + 4, 4) = 0x4.
#...
 *30002:\s+f000 e802\s+blx\s+30008 .*
#...
 *30008:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *3000c:\s+02345678\s+\.word\s+0x02345678
#pass
