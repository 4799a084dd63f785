#name: ELF first of two weak definitions wins
#source: main-expects-7.s
#source: chosen-weak-7.s
#source: chosen-weak-8.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
