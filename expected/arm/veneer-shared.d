#name: ARM veneer: two calls share one veneer
#source: veneer-two-calls.s
#source: far-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 10
#pins-linker: bfd: the form and place of veneers

# Both go to the same address.
# 0x30010 - (0x30004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30004:\s+eb000001\s+bl\s+30010 .*
# 0x30010 - (0x30008 + 8) = 0x0, so imm24 = 0x000000.
 *30008:\s+eb000000\s+bl\s+30010 .*
#...
 *30010:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *30014:\s+02345678\s+\.word\s+0x02345678
#pass
