#name: ARM iplt: a veneer from ARM code to a distant entry
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x3000000 --section-start=.got=0x3010000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The entry is more than 32 MiB below the call. The veneer holds its address, and not the
# resolver's.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x3010000 is (0x20000 + 8) + 0x2f00000 + 0xef000 + 0xff8.
 *20000:\s+e28fc62f\s+add\s+ip, pc, .*
 *20004:\s+e28ccaef\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x3000110 - (0x3000104 + 8) = 0x4, so imm24 = 0x000001.
#...
 *3000104:\s+eb000001\s+bl\s+3000110 .*
#...
 *3000110:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *3000114:\s+00020000\s+\.word\s+0x00020000
#pass
