#name: ARM interworking: blx from Thumb to Thumb becomes bl
#source: callees.s
#source: interwork-thumb-blx.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 20

# Bit 12 of the second halfword is set, and pc is no longer rounded.
# 0x30042 - (0x30102 + 4) = -0xc4.
#...
 *30102:\s+f7ff ff9e\s+bl\s+30042 .*
#pass
