#name: ELF later weak definition does not replace a strong one
#source: main-expects-7.s
#source: chosen-7.s
#source: chosen-weak-8.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
