#name: ARM interworking: ARMv4T calls Thumb through bx
#source: callees.s
#source: interwork-v4t-arm.s
#source: start.s
#as: -march=armv4t
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 10
#pins-linker: bfd: the form and place of veneers

# ARMv4T has no blx, and a load into pc does not change state there.
# 0x30110 - (0x30104 + 8) = 0x4, so imm24 = 0x000001.
#...
 *30104:\s+eb000001\s+bl\s+30110 .*
#...
 *30110:\s+e59fc000\s+ldr\s+ip, \[pc\].*
 *30114:\s+e12fff1c\s+bx\s+ip
 *30118:\s+00030021\s+\.word\s+0x00030021
#pass
