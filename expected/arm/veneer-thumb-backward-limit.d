#name: ARM veneer: none at the backward limit of a Thumb-2 bl
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x1100000 --section-start=.far=0x100006
#objdump: -d
#run-status: 5
#pins-linker: bfd: no veneer for a branch that just reaches

# The smallest offset is -16 MiB, for which S is 1 and J1 and J2 are 0.
# 0x100006 - (0x1100002 + 4) = -0x1000000.
#...
 *1100002:\s+f400 d000\s+bl\s+100006 .*
#pass
