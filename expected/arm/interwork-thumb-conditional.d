#name: ARM interworking: a conditional branch from Thumb to ARM needs a veneer
#source: callees.s
#source: interwork-thumb-conditional.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the form and place of veneers
#xfail-linker: mold: R_ARM_THM_JUMP19 goes straight to ARM code, in Thumb state

# R_ARM_THM_JUMP19 cannot change state either.
# 0x30108 - (0x30102 + 4) = 0x2.
#...
 *30102:\s+f000 8001\s+beq\.w\s+30108 .*
#...
 *30108:\s+4778\s+bx\s+pc
 *3010a:.*
# 0x30000 - (0x3010c + 8) = -0x114, so imm24 = 0xffffbb.
 *3010c:\s+eaffffbb\s+b\s+30000 .*
#pass
