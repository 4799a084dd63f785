#name: PowerPC64 ELFv1 descriptor holds the code address and the TOC base
#source: functions.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the place of .opd and the TOC
#readelf: -x .opd

# Two descriptors of 24 bytes. The TOC base is .got + 0x8000.
Hex dump of section '\.opd':
 +0x101f0000 00000000 10100000 00000000 10208000 .*
 +0x101f0010 00000000 00000000 00000000 10100024 .*
 +0x101f0020 00000000 10208000 00000000 00000000 .*
