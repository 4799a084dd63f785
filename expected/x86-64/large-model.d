#name: x86-64 large model finds data through 64-bit GOT offsets
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
