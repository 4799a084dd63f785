#name: ARM iplt: a library's rarer data relocations are bound by name
#source: ifuncs.s
#source: iplt-rare-types.s
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.rodata=0x38000 -Tdata=0x50000
#readelf: -rW -x .rodata -x .data
#pins-linker: bfd: the layout of .iplt and .got

# The IFUNC has a PLT entry, which is not its address.
Relocation section '\.rel\.dyn' .* contains 3 entr(y|ies):
 *Offset .*
00050000 +[0-9a-f]+ R_ARM_ABS32_NOI +[^ ]+ +add10
00050004 +[0-9a-f]+ R_ARM_REL32_NOI +[^ ]+ +add10
00050008 +[0-9a-f]+ R_ARM_REL32 +[^ ]+ +add10
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +add10
# The entry is 0x18014, after the header. PREL31 is 0x18014 - 0x38000 and 0x30100 - 0x38004, in 31
# bits. The branches hold (0x18014 - (place + 8)) / 4.
Hex dump of section '\.rodata':
 +0x00038000 1400fe7f fc80ff7f 0180ffeb 0080ffeb .*
Hex dump of section '\.data':
 +0x00050000 00000000 00000000 00000000  .*
