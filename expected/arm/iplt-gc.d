#name: ARM iplt: a collected caller leaves no entry
#source: ifuncs.s
#source: iplt-gc.s
#source: start.s
#as: -march=armv7-a
#ld: -static --gc-sections --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#readelf: -rW -x .got
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got

# Only add10's slot is left, and its resolver has survived the collection.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
00040000 +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 41000300  .*
