#name: dynamic TLS general-dynamic in a library agrees with the program
#as: $ABI_ASFLAGS
#build-library: libc-stub.so libc-stub.s -- -shared -soname libc.so.6
#build-library: libx.so tls-reader.s tls-variables.s tmpdir/libc-stub.so -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so tmpdir/libc-stub.so
#run-status: 42
