#name: ARM iplt: BE8 has little-endian entries and big-endian slots
#source: ifuncs.s
#source: iplt-thumb-b.s
#source: start.s
#as: -march=armv7-a -EB
#ld: -EB --be8 -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#readelf: -x .iplt -x .got
#pins-linker: bfd: the layout of .iplt and .got

# The bytes in file order. The code is "bx pc" (4778) and the entry e28fc600 e28cca1f e5bcfff4,
# whose slot is (0x20004 + 8) + 0x1f000 + 0xff4. BE8 stores each instruction with its low byte
# first.
#...
Hex dump of section '\.iplt':
 +0x00020000 7847.... 00c68fe2 1fca8ce2 f4ffbce5 .*
# The slot is data: add3's resolver, high byte first.
#...
Hex dump of section '\.got':
 +0x00040000 00030000  .*
