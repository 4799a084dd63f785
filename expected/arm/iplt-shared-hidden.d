#name: ARM iplt: a hidden IFUNC in a shared library
#source: iplt-hidden-thumb.s
#as: -march=armv7-a
#ld: -shared --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-shared-hidden.rd readelf -rW -x .got
#pins-linker: bfd: the layout of .iplt and .got

# Nothing can preempt the symbol, so the call uses .iplt.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x4000c is (0x20000 + 8) + 0x0 + 0x20000 + 0x4.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca20\s+add\s+ip, ip, .*
 *20008:\s+e5bcf004\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - Align(0x30022 + 4, 4) = -0x10024.
#...
 *30022:\s+f7ef efee\s+blx\s+20000 .*
#pass
