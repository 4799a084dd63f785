#name: ARM interworking: ARMv4T calls ARM through bx pc
#source: callees.s
#source: interwork-v4t-thumb.s
#source: start.s
#as: -march=armv4t
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the form and place of veneers

# Without blx the call stays a bl, to a veneer that starts in Thumb state.
# 0x30110 - (0x30102 + 4) = 0xa.
#...
 *30102:\s+f000 f805\s+bl\s+30110 .*
#...
 *30110:\s+4778\s+bx\s+pc
 *30112:.*
# 0x30000 - (0x30114 + 8) = -0x11c, so imm24 = 0xffffb9.
 *30114:\s+eaffffb9\s+b\s+30000 .*
#pass
