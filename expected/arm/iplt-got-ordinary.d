#name: ARM iplt: an ordinary global's GOT entry needs no IRELATIVE
#source: ifuncs.s
#source: iplt-imports.s --defsym GOT=1
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#readelf: -rW -x .got
#pins-linker: bfd: the layout of .iplt and .got

# After the reserved words come add3's slot, with its resolver, and the address of _start.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_IRELATIVE *
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 00000300 .*
 +0x00040010 00010300  .*
