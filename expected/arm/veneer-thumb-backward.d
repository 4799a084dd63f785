#name: ARM veneer: just past the backward limit of a Thumb-2 bl
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x1100000 --section-start=.far=0x100004
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The offset would be -16 MiB - 2.
# 0x1100008 - Align(0x1100002 + 4, 4) = 0x4.
#...
 *1100002:\s+f000 e802\s+blx\s+1100008 .*
#...
 *1100008:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *110000c:\s+00100005\s+\.word\s+0x00100005
#pass
