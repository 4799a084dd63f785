#name: ARM iplt: blx from ARM code becomes bl
#source: ifuncs.s
#source: iplt-arm-blx.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: lld: it keeps the blx, because an IFUNC is not STT_FUNC

# A blx would enter the ARM entry in Thumb state.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - (0x30104 + 8) = -0x1010c, so imm24 = 0xffbfbd.
#...
 *30104:\s+ebffbfbd\s+bl\s+20000 .*
#pass
