#name: ARM interworking: b.w from Thumb to ARM needs a veneer
#source: callees.s
#source: interwork-thumb-b.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the form and place of veneers

# The veneer changes state with "bx pc" on a word boundary, and goes on with an ARM branch.
# 0x30108 - (0x30100 + 4) = 0x4.
#...
 *30100:\s+f000 b802\s+b\.w\s+30108 .*
#...
 *30108:\s+4778\s+bx\s+pc
 *3010a:.*
# 0x30000 - (0x3010c + 8) = -0x114, so imm24 = 0xffffbb.
 *3010c:\s+eaffffbb\s+b\s+30000 .*
#pass
