#name: ARM iplt: a veneer from Thumb code skips the stub
#source: ifuncs.s
#source: iplt-thumb-b.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x3000000 --section-start=.got=0x3010000
#objdump: -d
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The b.w is out of reach of the stub. Its veneer changes state itself, so it must go to the ARM
# entry at 0x20004.
#...
Disassembly of section \.iplt:
[0-9a-f]+ <.*>:
 *20000:\s+4778\s+bx\s+pc
 *20002:.*
# The slot 0x3010000 is (0x20004 + 8) + 0x2f00000 + 0xef000 + 0xff4.
 *20004:\s+e28fc62f\s+add\s+ip, pc, .*
 *20008:\s+e28ccaef\s+add\s+ip, ip, .*
 *2000c:\s+e5bcfff4\s+ldr\s+pc, \[ip.*
Disassembly of section \.text:
# 0x3000108 - (0x3000100 + 4) = 0x4.
#...
 *3000100:\s+f000 b802\s+b\.w\s+3000108 .*
#...
 *3000108:\s+4778\s+bx\s+pc
 *300010a:.*
 *300010c:\s+e51ff004\s+ldr\s+pc, \[pc, #-4\].*
 *3000110:\s+00020004\s+\.word\s+0x00020004
#pass
