#name: PowerPC64 ELFv1 library relocates both words of a descriptor
#source: library.s
#as: $ABI_ASFLAGS
#ld: -shared @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the place of .opd and the TOC
#readelf: -rW

#...
0+101f0000 +0+16 R_PPC64_RELATIVE +10100000
0+101f0008 +0+16 R_PPC64_RELATIVE +10208000
#pass
