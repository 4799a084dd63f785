#name: ARM interworking: blx from ARM to ARM becomes bl
#source: callees.s
#source: interwork-arm-blx.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 3

# The condition field changes from 1111 to "always", and the link bit is set.
# 0x30000 - (0x30104 + 8) = -0x10c, so imm24 = 0xffffbd.
#...
 *30104:\s+ebffffbd\s+bl\s+30000 .*
#pass
