#name: ARM iplt: a local IFUNC's entry is its address throughout a PIE
#source: iplt-uses.s --defsym GOT=1 --defsym DATA=1 --defsym ABS12=1
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker --section-start=.iplt=0xf00 -Ttext=0x30000 --section-start=.rodata=0x38000 --section-start=.got=0x40000 -Tdata=0x50000 --section-start=.dynamic=0x3f000
#readelf: -rW -x .iplt -x .rodata -x .got -x .data
#run-status: 52
#xfail-linker: lld: it has no R_ARM_ABS12
#xfail-linker: mold: it has no R_ARM_ABS12
#pins-linker: bfd: the layout of .iplt and .got

# No dynamic relocation can fill a 12-bit offset, so it takes the entry's address. The GOT entry and
# the pointers follow it, with RELATIVE, and only the slot is IRELATIVE.
Relocation section '\.rel\.dyn' .* contains 8 entr(y|ies):
 *Offset .*
00040010 +[0-9a-f]+ R_ARM_RELATIVE *
00040014 +[0-9a-f]+ R_ARM_RELATIVE *
00050000 +[0-9a-f]+ R_ARM_RELATIVE *
00050004 +[0-9a-f]+ R_ARM_RELATIVE *
00050008 +[0-9a-f]+ R_ARM_RELATIVE *
0005000c +[0-9a-f]+ R_ARM_RELATIVE *
00050010 +[0-9a-f]+ R_ARM_RELATIVE *
0004000c +[0-9a-f]+ R_ARM_IRELATIVE *
# One entry, whose slot 0x4000c is (0xf00 + 8) + 0x0 + 0x3f000 + 0x104.
Hex dump of section '\.iplt':
 +0x00000f00 00c68fe2 3fca8ce2 04f1bce5  .*
# Each word is its target less its place: 0x40010 - 0x38000, 0x40014 - 0x38004, 0x40014 - 0x38008.
# The load follows, with the offset 0xf00.
Hex dump of section '\.rodata':
 +0x00038000 10800000 10800000 0c800000 000f90e5 .*
# After the three reserved words:
#   0x4000c  the entry's slot, with the resolver
#   0x40010  plain
#   0x40014  pick, as the entry's address
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 21000300 .*
 +0x00040010 00000300 000f0000  .*
# The pointer to plain, the three to pick, and start-pie.s's to itself.
Hex dump of section '\.data':
 +0x00050000 00000300 000f0000 000f0000 000f0000 .*
 +0x00050010 10000500  .*
