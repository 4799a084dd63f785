#name: ARM iplt: bl from ARMv4T Thumb code uses the stub
#source: ifuncs.s
#source: iplt-v4t.s
#source: start.s
#as: -march=armv4t
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# ARMv4T has no blx, so the call stays a bl and goes to the Thumb stub.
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
 *30102:\s+f7ef ff7d\s+bl\s+20000 .*
#pass
