#name: ARM iplt: a call in a PIE
#source: ifuncs.s
#source: iplt-thumb-resolver.s
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.dynamic=0x3f000
#objdump: -d
#also-dump: iplt-pie.rd readelf -rW -x .got
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got

# The entry is relative to pc, so only its slot is relocated. That follows the GOT's three reserved
# words.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x4000c is (0x20000 + 8) + 0x0 + 0x20000 + 0x4.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca20\s+add\s+ip, ip, .*
 *20008:\s+e5bcf004\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30104 + 8) = -0x1010c, so imm24 = 0xffbfbd.
#...
 *30104:\s+ebffbfbd\s+bl\s+20000 .*
#pass
