#name: ARM iplt: a PIE's pointer to an import is not its PLT entry
#source: ifuncs.s
#source: iplt-imports.s --defsym POINTER=1
#as: -march=armv7-a
#ld: -pie --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 -Tdata=0x50000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW --dyn-syms
#pins-linker: bfd: the layout of .iplt and .got

# The pointer is bound by name, so the symbol needs no value for other modules to use.
Relocation section '\.rel\.dyn' .* contains 2 entr(y|ies):
 *Offset .*
00050000 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +imported
00040010 +[0-9a-f]+ R_ARM_IRELATIVE *
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +imported
#...
 *\d+: 00000000 +\d+ FUNC +GLOBAL +DEFAULT +UND imported
#pass
