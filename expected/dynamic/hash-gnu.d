#name: dynamic symbols are all found through .gnu.hash
#source: many.s
#as: $ABI_ASFLAGS
#build-library: libx.so many-library.s -- -shared -soname libx.so --hash-style=gnu
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: lld mips*-*-*: refuses the option, where GNU ld writes .MIPS.xhash
#run-status: 42
