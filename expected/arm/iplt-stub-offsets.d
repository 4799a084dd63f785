#name: ARM iplt: a stub moves later entries but not their slots
#source: iplt-stub-offsets.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-stub-offsets.rd readelf -rW -x .got
#run-status: 7
#pins-linker: bfd: the layout of .iplt and .got

# The entries are 12, 16 and 12 bytes long, while the slots stay 4 bytes apart.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc600\s+add\s+ip, pc, .*
 *20004:\s+e28cca1f\s+add\s+ip, ip, .*
 *20008:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
 *2000c:\s+4778\s+bx\s+pc
 *2000e:.*
# The slot 0x40004 is (0x20010 + 8) + 0x0 + 0x1f000 + 0xfec.
 *20010:\s+e28fc600\s+add\s+ip, pc, .*
 *20014:\s+e28cca1f\s+add\s+ip, ip, .*
 *20018:\s+e5bcffec\s+ldr\s+pc, \[ip.*
# The slot 0x40008 is (0x2001c + 8) + 0x0 + 0x1f000 + 0xfe4.
 *2001c:\s+e28fc600\s+add\s+ip, pc, .*
 *20020:\s+e28cca1f\s+add\s+ip, ip, .*
 *20024:\s+e5bcffe4\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20000 - Align(0x30032 + 4, 4) = -0x10034.
#...
 *30032:\s+f7ef efe6\s+blx\s+20000 .*
# 0x2001c - Align(0x30036 + 4, 4) = -0x1001c.
 *30036:\s+f7ef eff2\s+blx\s+2001c .*
# 0x2000c - (0x3003e + 4) = -0x10036.
#...
 *3003e:\s+f7ef bfe5\s+b\.w\s+2000c .*
#pass
