#name: ARM iplt: a hidden ARM IFUNC
#source: iplt-hidden-arm.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-hidden-arm.rd readelf -rW -x .got
#run-status: 5
#pins-linker: bfd: the layout of .iplt and .got

# A hidden symbol binds locally, which must not turn the call into a direct one.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30024 + 8) = -0x1002c, so imm24 = 0xffbff5.
#...
 *30024:\s+ebffbff5\s+bl\s+20000 .*
#pass
