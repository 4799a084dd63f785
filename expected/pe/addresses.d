#name: PE absolute, image-relative and PC-relative relocations
#source: program.s
#ld: -e start --image-base 0x150000000
#pins-linker: bfd: the order of sections
#objdump: -s -j .text -j .data

# .data is at 0x2000 in the image. From the end of the lea, that is 0x2000 - 0x1007.
#...
 150001000 488d05f9 0f0000c3 .*
#...
 150002000 00000000 00000000 00200050 01000000 .*
 150002010 00200000 .*
#pass
