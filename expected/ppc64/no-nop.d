#name: PowerPC64 PLT call with no nop in which to restore r2 is refused
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: -shared
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold: reports no error
#error: lacks nop, can't restore toc
