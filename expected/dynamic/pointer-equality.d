#name: dynamic function has one address in the program's data and the library
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
