#name: ARM veneer: none at the limit of a conditional Thumb branch
#source: veneer-thumb-conditional.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x130004
#objdump: -d
#run-status: 5
#pins-linker: bfd: no veneer for a branch that just reaches
#xfail-linker: mold: it limits R_ARM_THM_JUMP19 to 512 KiB, half its reach

# The largest offset is 1 MiB - 2.
# 0x130004 - (0x30002 + 4) = 0xffffe.
#...
 *30002:\s+f03f afff\s+beq\.w\s+130004 .*
#pass
