#name: ARM iplt: a local Thumb IFUNC
#source: iplt-local-thumb.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-local-thumb.rd readelf -rW -x .got
#run-status: 4
#pins-linker: bfd: the layout of .iplt and .got

# Caller and resolver are Thumb code in one section, and the call still goes through an ARM entry.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - Align(0x30022 + 4, 4) = -0x10024.
#...
 *30022:\s+f7ef efee\s+blx\s+20000 .*
#pass
