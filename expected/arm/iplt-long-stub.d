#name: ARM iplt: long entries with a Thumb stub
#source: iplt-stub-offsets.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --long-plt
#objdump: -d
#run-status: 7
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: mold: it has no --long-plt

# The entries are 16, 20 and 16 bytes long, and the branches follow them.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
# The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x0 + 0x1f000 + 0xff8.
 *20000:\s+e28fc200\s+add\s+ip, pc, .*
 *20004:\s+e28cc600\s+add\s+ip, ip, .*
 *20008:\s+e28cca1f\s+add\s+ip, ip, .*
 *2000c:\s+e5bcfff8\s+ldr\s+pc, \[ip.*
 *20010:\s+4778\s+bx\s+pc
 *20012:.*
# The slot 0x40004 is (0x20014 + 8) + 0x0 + 0x0 + 0x1f000 + 0xfe8.
 *20014:\s+e28fc200\s+add\s+ip, pc, .*
 *20018:\s+e28cc600\s+add\s+ip, ip, .*
 *2001c:\s+e28cca1f\s+add\s+ip, ip, .*
 *20020:\s+e5bcffe8\s+ldr\s+pc, \[ip.*
# The slot 0x40008 is (0x20024 + 8) + 0x0 + 0x0 + 0x1f000 + 0xfdc.
 *20024:\s+e28fc200\s+add\s+ip, pc, .*
 *20028:\s+e28cc600\s+add\s+ip, ip, .*
 *2002c:\s+e28cca1f\s+add\s+ip, ip, .*
 *20030:\s+e5bcffdc\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x20024 - Align(0x30036 + 4, 4) = -0x10014.
#...
 *30036:\s+f7ef eff6\s+blx\s+20024 .*
# 0x20010 - (0x3003e + 4) = -0x10032.
#...
 *3003e:\s+f7ef bfe7\s+b\.w\s+20010 .*
#pass
