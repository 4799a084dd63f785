#name: ARM iplt: --long-plt reaches a slot below the entry
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x80000 -Ttext=0x90000 --section-start=.got=0x40000 --long-plt
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it has no --long-plt

# The entry can only add, so a negative offset needs all 32 bits.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x80000 + 8) + 0xf0000000 + 0xff00000 + 0xbf000 + 0xff8, modulo 2^32.
 *80000:\s+e28fc20f\s+add\s+ip, pc, .*
 *80004:\s+e28cc6ff\s+add\s+ip, ip, .*
 *80008:\s+e28ccabf\s+add\s+ip, ip, .*
 *8000c:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
#pass
