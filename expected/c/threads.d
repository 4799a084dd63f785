#name: C threads each get a copy of a library's TLS
#source: threads.c
#cc: -O2 -fPIC
#build-library: libcounter.so counter.c -- -shared -soname libcounter.so
#ld: --dynamic-linker $INTERPRETER -pie $LIBC_LDFLAGS -l:Scrt1.o -l:crti.o
#ld_after_inputfiles: tmpdir/libcounter.so -lc -l:crtn.o
#run-output: threads.out
