#name: ELF archive gives only the member that is needed
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libx.a unwanted.s chosen-7.s
#ld: -static
#ld_after_inputfiles: tmpdir/libx.a
#run-status: 42
#nm: -B

#failif
#...
.* unwanted
#...
