#name: ARM iplt: only the branches that need the stub use it
#source: ifuncs.s
#source: iplt-both-states.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 9
#pins-linker: bfd: the layout of .iplt and .got

# One entry serves both states. The blx and the ARM b go past the stub, to 0x20004.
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
# 0x20004 - Align(0x30102 + 4, 4) = -0x10100.
#...
 *30102:\s+f7ef ef80\s+blx\s+20004 .*
# 0x20000 - (0x30110 + 4) = -0x10114.
#...
 *30110:\s+f7ef bf76\s+b\.w\s+20000 .*
# 0x20004 - (0x30114 + 8) = -0x10118, so imm24 = 0xffbfba.
#...
 *30114:\s+eaffbfba\s+b\s+20004 .*
#pass
