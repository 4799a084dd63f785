#name: ARM veneer: a PIE gets a relative veneer unasked
#source: veneer-arm-call.s
#source: far-thumb.s
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker -Ttext=0x30000 --section-start=.far=0x2345678
#objdump: -d
#run-status: 5
#pins-linker: bfd: the form and place of veneers

# The offset carries the Thumb bit, 0x2345679 - (0x30014 + 8), and bx acts on it. The program runs
# at another address than it was linked for.
# 0x30010 - (0x30004 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30004:\s+eb000001\s+bl\s+30010 .*
#...
 *30010:\s+e59fc004\s+ldr\s+ip, \[pc, #4\].*
 *30014:\s+e08fc00c\s+add\s+ip, pc, ip
 *30018:\s+e12fff1c\s+bx\s+ip
 *3001c:\s+0231565d\s+\.word\s+0x0231565d
#pass
