#name: PowerPC64 TOC entry of collected code is removed and later ones move down
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#pins-linker: bfd: an optional optimisation
#run-status: 42
#readelf: -x .got

Hex dump of section '\.got':
 +0x[0-9a-f]+ 22222222 22222222 +"{8}
