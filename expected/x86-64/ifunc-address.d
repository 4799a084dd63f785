#name: x86-64 IFUNC has one address in code, data and the GOT
#source: ifunc-address.s
#source: ifunc.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold: mold 1.10 gives code the PLT entry's address, and data and the GOT the implementation's
#run-status: 42
