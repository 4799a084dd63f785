#name: ARM iplt: movw and movt in Thumb code give the entry
#source: ifuncs.s
#source: iplt-thumb-movw.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x2a5c8 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it leaves an R_ARM_NONE among the IRELATIVE relocations

# The halves are 0xa5c8 and 0x0002. Bit 0 is clear, since the entry is ARM code.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x2a5c8 + 8) + 0x0 + 0x15000 + 0xa30.
 *2a5c8:\s+e28fc600\s+add\s+ip, pc, .*
 *2a5cc:\s+e28cca15\s+add\s+ip, ip, .*
 *2a5d0:\s+e5bcfa30\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
#...
 *30100:\s+f24a 51c8\s+movw\s+r1, #42440(\s.*)?
 *30104:\s+f2c0 0102\s+movt\s+r1, #2(\s.*)?
#pass
