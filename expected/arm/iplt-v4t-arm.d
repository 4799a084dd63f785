#name: ARM iplt: a call from ARM needs no Thumb stub on ARMv4T
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv4t
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#readelf: -x .iplt
#pins-linker: bfd: the layout of .iplt and .got

# There is no blx, but nothing calls from Thumb. The slot 0x40000 is (0x20000 + 8) + 0x0 + 0x1f000 +
# 0xff8.
Hex dump of section '\.iplt':
 +0x00020000 00c68fe2 1fca8ce2 f8ffbce5  .*
