#name: dynamic -Bsymbolic binds the library to its own definition
#source: not-preempted.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so -Bsymbolic
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
