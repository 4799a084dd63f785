#name: ARM interworking: b from ARM to Thumb needs a veneer
#source: callees.s
#source: interwork-arm-b.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#objdump: -d
#run-status: 10
#pins-linker: bfd: the form and place of veneers

# No b changes state. The veneer loads pc with the address and its Thumb bit.
# 0x30108 - (0x30100 + 8) = 0x0, so imm24 = 0x000000.
#...
 *30100:\s+ea000000\s+b\s+30108 .*
#...
 *30108:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *3010c:\s+00030021\s+\.word\s+0x00030021
#pass
