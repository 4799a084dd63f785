#name: dynamic TLS initial-exec reaches a library's variable
#as: $ABI_ASFLAGS
#build-library: libx.so tls-variables.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
