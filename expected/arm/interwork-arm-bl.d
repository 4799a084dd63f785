#name: ARM interworking: bl from ARM to Thumb becomes blx
#source: callees.s
#source: interwork-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 30

# Bit 1 of the offset goes into H, which is bit 24.
# 0x30020 - (0x30104 + 8) = -0xec, so imm24 = 0xffffc5 and H = 0.
#...
 *30104:\s+faffffc5\s+blx\s+30020 .*
# 0x30042 - (0x30108 + 8) = -0xce, so imm24 = 0xffffcc and H = 1.
 *30108:\s+fbffffcc\s+blx\s+30042 .*
#pass
