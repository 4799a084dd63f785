#name: ARM iplt: older and rarer relocations reach the entry
#source: ifuncs.s
#source: iplt-rare-types.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.rodata=0x38000 -Tdata=0x50000
#readelf: -x .rodata -x .data
#pins-linker: bfd: the layout of .iplt and .got

# PREL31 is 0x20000 - 0x38000 and, for the ordinary function, 0x30100 - 0x38004, in 31 bits. The
# branches hold (0x20000 - (place + 8)) / 4 for the places 0x38008 and 0x3800c, and stay bl although
# the resolver is Thumb.
Hex dump of section '\.rodata':
 +0x00038000 0080fe7f fc80ff7f fc9fffeb fb9fffeb .*
# 0x20000, then 0x20000 - 0x50004 and 0x20000 - 0x50008.
Hex dump of section '\.data':
 +0x00050000 00000200 fcfffcff f8fffcff  .*
