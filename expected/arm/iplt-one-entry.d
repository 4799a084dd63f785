#name: ARM iplt: callers in two files share an entry
#source: ifuncs.s
#source: iplt-one-entry.s
#source: iplt-one-entry-other.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 6
#pins-linker: bfd: the layout of .iplt and .got

# Two references make one entry.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30104 + 8) = -0x1010c, so imm24 = 0xffbfbd.
#...
 *30104:\s+ebffbfbd\s+bl\s+20000 .*
# 0x20000 - (0x30110 + 8) = -0x10118, so imm24 = 0xffbfba.
#...
 *30110:\s+eaffbfba\s+b\s+20000 .*
#pass
