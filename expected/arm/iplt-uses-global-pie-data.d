#name: ARM iplt: pointers to a global IFUNC in a PIE have no entry
#source: iplt-uses.s --defsym GLOBAL=1 --defsym GOT=1 --defsym DATA=1
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.rodata=0x38000 --section-start=.got=0x40000 -Tdata=0x50000 --section-start=.dynamic=0x3f000
#readelf: -rW -x .rodata -x .got -x .data
#run-status: 52
#pins-linker: bfd: the layout of .iplt and .got

# Each of the four places is resolved by itself. The IRELATIVE relocations come last, since a
# resolver may read what the others set.
Relocation section '\.rel\.dyn' .* contains 7 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_RELATIVE *
00050000 +[0-9a-f]+ R_ARM_RELATIVE *
00050010 +[0-9a-f]+ R_ARM_RELATIVE *
00040010 +[0-9a-f]+ R_ARM_IRELATIVE *
00050004 +[0-9a-f]+ R_ARM_IRELATIVE *
00050008 +[0-9a-f]+ R_ARM_IRELATIVE *
0005000c +[0-9a-f]+ R_ARM_IRELATIVE *
# Each word is its target less its place: 0x4000c - 0x38000, 0x40010 - 0x38004, 0x40010 - 0x38008.
Hex dump of section '\.rodata':
 +0x00038000 0c800000 0c800000 08800000  .*
# After the three reserved words:
#   0x4000c  plain
#   0x40010  pick, with the resolver
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 00000300 .*
 +0x00040010 21000300  .*
# The pointer to plain, the three to pick, and start-pie.s's to itself.
Hex dump of section '\.data':
 +0x00050000 00000300 21000300 21000300 21000300 .*
 +0x00050010 10000500  .*
