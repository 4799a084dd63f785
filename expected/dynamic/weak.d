#name: dynamic weak references are bound when defined and stay zero in a PIE when not
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
