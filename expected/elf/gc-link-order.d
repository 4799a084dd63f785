#name: ELF SHF_LINK_ORDER section lives and dies with the one it describes
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#xfail-linker: mold: drops the section even when the one that it describes is live
#readelf: -x .about

Hex dump of section '\.about':
 +0x[0-9a-f]+ 6c697665 +live
