#name: dynamic -l prefers a shared library to an archive
#source: call.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#build-archive: libx.a archive-variant.s
#ld: --dynamic-linker $INTERPRETER -Ltmpdir
#ld_after_inputfiles: -lx
#run-status: 42
