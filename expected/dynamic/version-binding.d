#name: dynamic calls bind to the default version and to a named one
#as: $ABI_ASFLAGS
#build-library: libx.so versioned-library.s -- -shared -soname libx.so --version-script $srcdir/$subdir/versioned.ver
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
