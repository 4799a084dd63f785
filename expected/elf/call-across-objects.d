#name: ELF call to a function in another object
#source: main-expects-7.s
#source: chosen-7.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
