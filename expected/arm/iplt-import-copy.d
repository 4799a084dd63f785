#name: ARM iplt: IRELATIVE follows the copy relocations
#source: ifuncs.s
#source: iplt-imports.s --defsym COPY=1
#as: -march=armv7-a
#ld: --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.rodata=0x38000 --section-start=.data.rel.ro=0x3e000 -Tbss=0x60000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW -x .rodata
#pins-linker: bfd: the layout of .iplt and .got

# A resolver may read a copied variable. The constant's copy can become read-only afterwards, and
# the variable's is in .bss.
Relocation section '\.rel\.dyn' .* contains 3 entr(y|ies):
 *Offset .*
0003e000 +[0-9a-f]+ R_ARM_COPY +[^ ]+ +constant
00060000 +[0-9a-f]+ R_ARM_COPY +[^ ]+ +variable
0004000c +[0-9a-f]+ R_ARM_IRELATIVE *
Hex dump of section '\.rodata':
 +0x00038000 00000600 00e00300  .*
