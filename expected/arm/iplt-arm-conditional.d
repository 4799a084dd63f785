#name: ARM iplt: conditional branches from ARM code
#source: ifuncs.s
#source: iplt-arm-conditional.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 6
#pins-linker: bfd: the layout of .iplt and .got

# Each branch keeps its condition, in the top four bits, and its link bit.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30108 + 8) = -0x10110, so imm24 = 0xffbfbc.
#...
 *30108:\s+1bffbfbc\s+blne\s+20000 .*
# 0x20000 - (0x3010c + 8) = -0x10114, so imm24 = 0xffbfbb.
 *3010c:\s+0bffbfbb\s+bleq\s+20000 .*
# 0x20000 - (0x30118 + 8) = -0x10120, so imm24 = 0xffbfb8.
#...
 *30118:\s+0affbfb8\s+beq\s+20000 .*
# 0x20000 - (0x3011c + 8) = -0x10124, so imm24 = 0xffbfb7.
 *3011c:\s+1affbfb7\s+bne\s+20000 .*
#pass
