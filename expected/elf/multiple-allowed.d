#name: ELF --allow-multiple-definition keeps the first definition
#source: main-expects-7.s
#source: chosen-7.s
#source: chosen-8.s
#as: $ABI_ASFLAGS
#ld: -static --allow-multiple-definition
#run-status: 42
