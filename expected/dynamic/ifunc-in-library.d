#name: dynamic call to a library's IFUNC reaches what the resolver returns
# glibc has no IFUNCs on MIPS.
#notarget: mips*-*-*
#source: ifunc.s
#as: $ABI_ASFLAGS
#build-library: libx.so ifunc-library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
