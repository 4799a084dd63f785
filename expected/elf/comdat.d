#name: ELF second copy of a COMDAT group is dropped whole
#source: comdat-7.s
#source: comdat-8.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#readelf: -x .extra

# "first" alone: the other member of the second group went with it.
Hex dump of section '\.extra':
 +0x[0-9a-f]+ 66697273 74 +first
