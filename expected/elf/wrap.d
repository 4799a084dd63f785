#name: ELF --wrap sends calls to the wrapper and __real_ to the original
#source: main-expects-7.s
#source: wrap.s
#source: chosen-8.s
#as: $ABI_ASFLAGS
#ld: -static --wrap=chosen
#run-status: 42
