#name: dynamic library's constructor runs before the program
#as: $ABI_ASFLAGS
#build-library: libx.so constructor-library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
