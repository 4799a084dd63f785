#name: ARM iplt: a GOT reference shares the .igot.plt slot
#source: ifuncs.s
#source: iplt-got-and-call.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-got-and-call.rd readelf -rW -x .got
#run-status: 6
#pins-linker: bfd: the layout of .iplt and .got

# The slot follows the GOT's three reserved words. It already holds the resolved address, so the GOT
# reference uses it too: the word is 0x4000c - (0x3010c + 8).
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x4000c is (0x20000 + 8) + 0x0 + 0x20000 + 0x4.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca20\s+add\s+ip, ip, .*
 *20008:\s+e5bcf004\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
#...
 *30118:\s+0000fef8\s+\.word\s+0x0000fef8
#pass
