#name: C program runs with the static C library, its IFUNCs and its TLS
#source: hello.c
#cc: -O2
#ld: -static $LIBC_LDFLAGS -l:crt1.o -l:crti.o
#ld_after_inputfiles: --start-group -lc -lgcc -lgcc_eh --end-group -l:crtn.o
#run-output: hello.out
