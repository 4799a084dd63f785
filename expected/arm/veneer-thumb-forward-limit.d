#name: ARM veneer: none at the forward limit of a Thumb-2 bl
#source: veneer-thumb-call.s
#source: far-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x1030002
#objdump: -d
#run-status: 5
#pins-linker: bfd: no veneer for a branch that just reaches

# The largest offset that both bl and blx can hold is 16 MiB - 4, for which S, J1 and J2 are all 0.
# 0x1030002 - (0x30002 + 4) = 0xfffffc.
#...
 *30002:\s+f3ff d7fe\s+bl\s+1030002 .*
#pass
