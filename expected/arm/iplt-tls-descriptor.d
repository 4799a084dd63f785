#name: ARM iplt: a TLS descriptor moves the slot
#source: iplt-tls-descriptor.s
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.tbss=0x3e000 --section-start=.dynamic=0x3f000
#readelf: -rW -x .iplt -x .got
#pins-linker: bfd: the layout of .iplt and .got

# After the three reserved words come the import's slot at 0x4000c, the descriptor's two words at
# 0x40010, and the IFUNC's slot at 0x40018. That is (0x20000 + 8) + 0x0 + 0x20000 + 0x10.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00040018 +[0-9a-f]+ R_ARM_IRELATIVE *
Relocation section '\.rel\.plt' .* contains 2 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +imported
00040010 +[0-9a-f]+ R_ARM_TLS_DESC *
Hex dump of section '\.iplt':
 +0x00020000 00c68fe2 20ca8ce2 10f0bce5  .*
# The import's slot starts as the PLT's header, the descriptor as the offset 0, and the IFUNC's slot
# as the resolver. The last word is for lazy descriptors.
Hex dump of section '\.got':
#? NOTE: .*
 +0x00040000 .{8} .{8} .{8} 00800100 .*
 +0x00040010 00000000 00000000 00000300 00000000 .*
