#name: ELF script: NOLOAD section has addresses but no contents
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-noload.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#readelf: -SW

#...
 +\[ *[0-9]+\] \.parts +NOBITS +0+20000 [0-9a-f]+ 00000c .*
#pass
