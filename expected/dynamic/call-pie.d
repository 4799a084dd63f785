#name: dynamic calls from a position-independent executable
#source: call.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
#readelf: -h

#...
 +Type: +DYN .*
#pass
