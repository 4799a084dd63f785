#name: ARM iplt: a dynamic program's pointers hold a global IFUNC's entry
#source: iplt-uses.s --defsym GLOBAL=1 --defsym GOT=1 --defsym DATA=1
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -Bdynamic --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.rodata=0x38000 --section-start=.got=0x40000 -Tdata=0x50000 --section-start=.dynamic=0x3f000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#readelf: -rW -x .iplt -x .rodata -x .got -x .data
#pins-linker: bfd: the layout of .iplt and .got

# The entry's address is fixed at link time, so only its slot is relocated.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_IRELATIVE *
# One entry, whose slot 0x4000c is (0x20000 + 8) + 0x0 + 0x20000 + 0x4.
Hex dump of section '\.iplt':
 +0x00020000 00c68fe2 20ca8ce2 04f0bce5  .*
# Each word is its target less its place: 0x40010 - 0x38000, 0x40014 - 0x38004, 0x40014 - 0x38008.
Hex dump of section '\.rodata':
 +0x00038000 10800000 10800000 0c800000  .*
# After the three reserved words:
#   0x4000c  the entry's slot, with the resolver
#   0x40010  plain
#   0x40014  pick, as the entry's address
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 21000300 .*
 +0x00040010 00000300 00000200  .*
# The pointer to plain, the three to pick.
Hex dump of section '\.data':
 +0x00050000 00000300 00000200 00000200 00000200 .*
