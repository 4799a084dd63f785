#name: dynamic --as-needed records only the library that is used, by its soname
#source: call.s
#as: $ABI_ASFLAGS
#build-library: libunused.so exports.s -- -shared -soname libunused.so.1
#build-library: libx.so library.s -- -shared -soname libused.so.2
#ld: --dynamic-linker $INTERPRETER --as-needed
#ld_after_inputfiles: tmpdir/libunused.so tmpdir/libx.so
#readelf: -dW

# DT_NEEDED entries come first, in command-line order.
#...
 +Tag +Type +Name/Value
 0x0+1 \(NEEDED\) +Shared library: \[libused\.so\.2\]
!.*\(NEEDED\).*
#pass
