#name: ARM iplt: a missing weak function gets no .iplt entry
#source: ifuncs.s
#source: iplt-imports.s --defsym WEAK=1 --defsym HIDDEN_WEAK=1
#as: -march=armv7-a
#ld: -pie --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW -x .iplt
#pins-linker: bfd: the layout of .iplt and .got

# A library may yet define the one of default visibility, so it has a PLT slot. None can define the
# hidden one. The IFUNC's slot 0x40010 is (0x20000 + 8) + 0x0 + 0x20000 + 0x8.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00040010 +[0-9a-f]+ R_ARM_IRELATIVE *
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +absent
Hex dump of section '\.iplt':
 +0x00020000 00c68fe2 20ca8ce2 08f0bce5  .*
