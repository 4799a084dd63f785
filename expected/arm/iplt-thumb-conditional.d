#name: ARM iplt: conditional branches go through a Thumb stub
#source: ifuncs.s
#source: iplt-thumb-conditional.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it makes no veneer for R_ARM_THM_JUMP19

# R_ARM_THM_JUMP19 asks for the stub as b.w does, and each branch keeps its condition.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
 *20000:\s+4778\s+bx\s+pc
 *20002:.*
# The slot 0x40000 is (0x20004 + 8) + 0x0 + 0x1f000 + 0xff4.
 *20004:\s+e28fc600\s+add\s+ip, pc, .*
 *20008:\s+e28cca1f\s+add\s+ip, ip, .*
 *2000c:\s+e5bcfff4\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30102 + 4) = -0x10106.
#...
 *30102:\s+f46f af7d\s+bne\.w\s+20000 .*
# 0x20000 - (0x30106 + 4) = -0x1010a.
 *30106:\s+f42f af7b\s+beq\.w\s+20000 .*
#pass
