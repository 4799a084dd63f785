#name: ARM iplt: b.w goes through a Thumb stub
#source: ifuncs.s
#source: iplt-thumb-b.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# A b.w cannot change state. It goes to a "bx pc" on a word boundary, which lands on the ARM entry
# four bytes on.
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
# 0x20000 - (0x30100 + 4) = -0x10104.
#...
 *30100:\s+f7ef bf7e\s+b\.w\s+20000 .*
#pass
