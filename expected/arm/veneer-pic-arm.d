#name: ARM veneer: --pic-veneer to ARM code
#source: veneer-arm-call.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678 --pic-veneer
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers
#xfail-linker: mold: it has no --pic-veneer

# The veneer holds an offset and no address: 0x2345678 - (0x30014 + 8).
# 0x30010 - (0x30004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30004:\s+eb000001\s+bl\s+30010 .*
#...
 *30010:\s+e59fc000\s+ldr\s+ip, \[pc\].*
 *30014:\s+e08ff00c\s+add\s+pc, pc, ip
 *30018:\s+0231565c\s+\.word\s+0x0231565c
#pass
