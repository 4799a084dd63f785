#name: ARM iplt: --long-plt reaches past 256 MiB
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x1abef120 --long-plt
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it has no --long-plt

# A fourth instruction adds the top four bits of the offset.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x1abef120 is (0x20000 + 8) + 0x10000000 + 0xab00000 + 0xcf000 + 0x118.
 *20000:\s+e28fc201\s+add\s+ip, pc, .*
 *20004:\s+e28cc6ab\s+add\s+ip, ip, .*
 *20008:\s+e28ccacf\s+add\s+ip, ip, .*
 *2000c:\s+e5bcf118\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
#pass
