#name: ARM iplt: local IFUNCs of one name stay apart
#source: iplt-same-name.s
#source: iplt-same-name-other.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 21
#pins-linker: bfd: the layout of .iplt and .got

# Each file calls its own pick, through its own entry.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
# The slot 0x40004 is (0x2000c + 8) + 0x0 + 0x1f000 + 0xff0.
 *2000c:\s+e28fc600\s+add\s+ip, pc, .*
 *20010:\s+e28cca1f\s+add\s+ip, ip, .*
 *20014:\s+e5bcfff0\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30014 + 8) = -0x1001c, so imm24 = 0xffbff9.
#...
 *30014:\s+ebffbff9\s+bl\s+20000 .*
# 0x2000c - (0x30030 + 8) = -0x1002c, so imm24 = 0xffbff5.
#...
 *30030:\s+eaffbff5\s+b\s+2000c .*
#pass
