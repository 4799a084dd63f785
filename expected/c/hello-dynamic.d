#name: C program runs against the shared C library
#source: hello.c
#cc: -O2 -fno-pie
#ld: --dynamic-linker $INTERPRETER $LIBC_LDFLAGS -l:crt1.o -l:crti.o
#ld_after_inputfiles: -lc -l:crtn.o
#run-output: hello.out
