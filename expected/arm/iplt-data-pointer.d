#name: ARM iplt: a pointer in data is the entry
#source: ifuncs.s
#source: iplt-data-pointer.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 -Tdata=0x50000
#readelf: -rW -x .data
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got

# The pointer is the ARM entry's address, without the resolver's Thumb bit, and needs no relocation
# of its own.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
00040000 +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.data':
 +0x00050000 00000200  .*
