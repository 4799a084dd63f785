#name: ARM veneer: just past the limit of a conditional Thumb branch
#source: veneer-thumb-conditional.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x130006
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers
#xfail-linker: mold: it makes no veneer for R_ARM_THM_JUMP19

# The offset would be 1 MiB. The branch keeps its condition, and the veneer starts in Thumb state.
# 0x30008 - (0x30002 + 4) = 0x2.
#...
 *30002:\s+f000 8001\s+beq\.w\s+30008 .*
#...
 *30008:\s+4778\s+bx\s+pc
 *3000a:.*
#...
 *30014:\s+00130007\s+\.word\s+0x00130007
#pass
