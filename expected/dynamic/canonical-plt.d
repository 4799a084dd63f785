#name: dynamic function whose address is in non-PIC code gets a canonical PLT entry
# PowerPC64 code takes such addresses from the TOC.
#notarget: powerpc64*-*-*
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
