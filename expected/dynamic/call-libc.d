#name: dynamic call reaches the target's C library
#as: $ABI_ASFLAGS
#build-library: libc-stub.so libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libc-stub.so
#run-status: 42
