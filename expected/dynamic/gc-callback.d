#name: dynamic garbage collection keeps a function that only a library calls
#as: $ABI_ASFLAGS
#build-library: libx.so callback-library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER --gc-sections
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
