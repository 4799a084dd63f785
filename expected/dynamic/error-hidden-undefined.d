#name: dynamic hidden reference cannot be satisfied by a library
#source: hide-second.s
#as: $ABI_ASFLAGS
#build-library: libx.so exports.s -- -shared -soname libx.so
#ld: -shared
#ld_after_inputfiles: tmpdir/libx.so
#error: (hidden symbol|undefined)[^\n]*export_2
