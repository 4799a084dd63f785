#name: ARM iplt: a dynamic program resolves a global IFUNC's GOT entry in place
#source: iplt-uses.s --defsym GLOBAL=1 --defsym GOT=1
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -Bdynamic --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.rodata=0x38000 --section-start=.got=0x40000 -Tdata=0x50000 --section-start=.dynamic=0x3f000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW -x .rodata -x .got -x .data
#pins-linker: bfd: the layout of .iplt and .got

# The program is at a fixed address, so plain needs no relocation and pick needs only one.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00040010 +[0-9a-f]+ R_ARM_IRELATIVE *
# Each word is its target less its place: 0x4000c - 0x38000, 0x40010 - 0x38004, 0x40010 - 0x38008.
Hex dump of section '\.rodata':
 +0x00038000 0c800000 0c800000 08800000  .*
# After the three reserved words:
#   0x4000c  plain
#   0x40010  pick, with the resolver
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 00000300 .*
 +0x00040010 21000300  .*
# The pointer to plain.
Hex dump of section '\.data':
 +0x00050000 00000300  .*
