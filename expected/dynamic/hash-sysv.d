#name: dynamic symbols are all found through .hash
#source: many.s
#as: $ABI_ASFLAGS
#build-library: libx.so many-library.s -- -shared -soname libx.so --hash-style=sysv
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold s390x-*-*: mold 1.10 writes 4-byte entries where s390x has 8
#run-status: 42
