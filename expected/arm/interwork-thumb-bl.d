#name: ARM interworking: bl from Thumb to ARM becomes blx
#source: callees.s
#source: interwork-thumb-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 6

# Bit 12 of the second halfword is cleared, and the offset counts from pc rounded down to a word.
# 0x30000 - Align(0x30102 + 4, 4) = -0x104.
#...
 *30102:\s+f7ff ef7e\s+blx\s+30000 .*
# 0x30000 - Align(0x30108 + 4, 4) = -0x10c.
#...
 *30108:\s+f7ff ef7a\s+blx\s+30000 .*
#pass
