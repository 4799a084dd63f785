#name: dynamic calls bind lazily through the PLT
#source: call.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -z lazy
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
