#name: C program runs as a PIE
#source: hello.c
#cc: -O2 -fPIE
#ld: --dynamic-linker $INTERPRETER -pie $LIBC_LDFLAGS -l:Scrt1.o -l:crti.o
#ld_after_inputfiles: -lc -l:crtn.o
#run-output: hello.out
