#name: ARM iplt: an import's address is in .plt, not .iplt
#source: ifuncs.s
#source: iplt-imports.s --defsym ADDRESS=1
#as: -march=armv7-a
#ld: --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.rodata=0x38000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW --dyn-syms -x .rodata
#pins-linker: bfd: the layout of .iplt and .got

# The import's slot follows the reserved words, and the IFUNC's follows that.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00040010 +[0-9a-f]+ R_ARM_IRELATIVE *
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +imported
# The entry after the PLT's 20-byte header is the address for every module. It is ARM code, though
# the function is Thumb.
#...
 *\d+: 00018014 +\d+ FUNC +GLOBAL +DEFAULT +UND imported
#...
Hex dump of section '\.rodata':
 +0x00038000 14800100  .*
