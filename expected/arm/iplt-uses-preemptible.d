#name: ARM iplt: every use of a preemptible IFUNC is bound by name
#source: iplt-uses.s --defsym GLOBAL=1 --defsym CALL=1 --defsym GOT=1 --defsym DATA=1
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x20000 -Ttext=0x30000 --section-start=.rodata=0x38000 --section-start=.got=0x40000 -Tdata=0x50000 --section-start=.dynamic=0x3f000
#readelf: -rW -x .rodata -x .got -x .data
#pins-linker: bfd: the layout of .iplt and .got

# Another module may define pick, so nothing is IRELATIVE, and the places hold an addend of 0.
Relocation section '\.rel\.dyn' .* contains 6 entr(y|ies):
 *Offset .*
00040010 +[0-9a-f]+ R_ARM_RELATIVE *
00050000 +[0-9a-f]+ R_ARM_RELATIVE *
00040014 +[0-9a-f]+ R_ARM_GLOB_DAT +[^ ]+ +pick
00050004 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +pick
00050008 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +pick
0005000c +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +pick
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +pick
# Each word is its target less its place: 0x40010 - 0x38000, 0x40014 - 0x38004, 0x40014 - 0x38008.
Hex dump of section '\.rodata':
 +0x00038000 10800000 10800000 0c800000  .*
# After the three reserved words:
#   0x4000c  the entry's slot, which starts as the address of the PLT header
#   0x40010  plain
#   0x40014  pick, left to the dynamic linker
Hex dump of section '\.got':
#? NOTE: .*
 +0x00040000 .{8} .{8} .{8} 00000200 .*
 +0x00040010 00000300 00000000  .*
# The pointer to plain, the three to pick.
Hex dump of section '\.data':
 +0x00050000 00000300 00000000 00000000 00000000 .*
