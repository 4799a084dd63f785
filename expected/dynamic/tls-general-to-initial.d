#name: dynamic TLS general-dynamic in a program reaches a library's variable
#source: tls-general.s
#source: tls-reader.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so libc-stub.s -- -shared -soname libc.so.6
#build-library: libx.so tls-variables.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so tmpdir/libc-stub.so
#run-status: 42
