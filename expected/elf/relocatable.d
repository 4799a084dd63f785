#name: ELF output of -r links into a working program
#source: chosen-7.s
#as: $ABI_ASFLAGS
#build-library: partial.o local-namesake.s local-namesake-main.s -- -r
#ld: -static tmpdir/partial.o
#run-status: 42
