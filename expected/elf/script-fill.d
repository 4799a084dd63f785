#name: ELF script: gap is filled with the pattern, and BYTE adds data
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-fill.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#readelf: -x .parts

# A fill pattern is big-endian on every target.
Hex dump of section '\.parts':
 +0x00020000 41414141 31323334 31323334 21 +AAAA12341234!
