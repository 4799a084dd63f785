#name: PowerPC64 linker makes a GOT entry for @got
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold: mold 1.10 lacks R_PPC64_GOT16_HA and R_PPC64_GOT16_LO_DS
#run-status: 42
#readelf: -rW

#...
[0-9a-f]+ +[0-9a-f]+ R_PPC64_GLOB_DAT +0+ variable \+ 0
#pass
