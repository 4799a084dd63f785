#name: dynamic protected function is not preempted
#source: not-preempted.s
#as: $ABI_ASFLAGS
#build-library: libx.so protected.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
