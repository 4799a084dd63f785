#name: ARM iplt: an IFUNC overrides a weak function
#source: iplt-weak.s
#source: ifuncs.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The reference is read while add3 is still an ordinary function. The later, strong IFUNC must give
# it an entry.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30000 + 8) = -0x10008, so imm24 = 0xffbffe.
#...
 *30000:\s+eaffbffe\s+b\s+20000 .*
#pass
