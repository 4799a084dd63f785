#name: ARM iplt: bl from Thumb code becomes blx
#source: ifuncs.s
#source: iplt-thumb-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 6
#pins-linker: bfd: the layout of .iplt and .got

# With blx at hand the entry needs no Thumb stub. A blx counts from pc rounded down to a word.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - Align(0x30102 + 4, 4) = -0x10104.
#...
 *30102:\s+f7ef ef7e\s+blx\s+20000 .*
# 0x20000 - Align(0x30108 + 4, 4) = -0x1010c.
#...
 *30108:\s+f7ef ef7a\s+blx\s+20000 .*
#pass
