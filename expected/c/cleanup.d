#name: C stack unwinds through its clean-ups after garbage collection
#source: cleanup.c
#cc: -O2 -fPIE -fexceptions -ffunction-sections
#ld: --dynamic-linker $INTERPRETER -pie --eh-frame-hdr --gc-sections $LIBC_LDFLAGS -l:Scrt1.o -l:crti.o
#ld_after_inputfiles: -lgcc_s -lc -l:crtn.o
#run-output: cleanup.out
