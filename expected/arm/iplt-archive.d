#name: ARM iplt: an IFUNC from an archive
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#build-archive: libifuncs.a ifuncs.s
#ld_after_inputfiles: tmpdir/libifuncs.a
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The archive's index lists the IFUNC, and the member brings its type with it. Here main starts
# .text.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30004 + 8) = -0x1000c, so imm24 = 0xffbffd.
#...
 *30004:\s+ebffbffd\s+bl\s+20000 .*
#pass
