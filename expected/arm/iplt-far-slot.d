#name: ARM iplt: a distant slot fills all three fields
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0xabef120
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The 28-bit offset is split into 8, 8 and 12 bits, each with its top bit set here.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0xabef120 is (0x20000 + 8) + 0xab00000 + 0xcf000 + 0x118.
 *20000:\s+e28fc6ab\s+add\s+ip, pc, .*
 *20004:\s+e28ccacf\s+add\s+ip, ip, .*
 *20008:\s+e5bcf118\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
#pass
