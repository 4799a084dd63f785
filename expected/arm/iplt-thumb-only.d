#name: ARM iplt: ARMv7-M gets a Thumb-2 entry
#source: iplt-thumb-only.s
#as: -march=armv7-m
#ld: -shared -Bsymbolic --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#pins-linker: bfd: the layout of .iplt and .got

# The slot, at 0x4000c, is 0x20000 past the pc that the add reads, 0x20008 + 4. The call stays a bl.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
 *20000:\s+f240 0c00\s+movw\s+ip, #0(\s.*)?
 *20004:\s+f2c0 0c02\s+movt\s+ip, #2(\s.*)?
 *20008:\s+44fc\s+add\s+ip, pc
 *2000a:\s+f8dc f000\s+ldr\.w\s+pc, \[ip\]
# 0x20000 - (0x30022 + 4) = -0x10026.
#...
 *30022:\s+f7ef ffed\s+bl\s+20000 .*
#pass
