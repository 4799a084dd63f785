#name: dynamic TLS general-dynamic in a program reaches its own variable
#source: tls-general.s
#source: tls-reader.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libc-stub.so
#run-status: 42
