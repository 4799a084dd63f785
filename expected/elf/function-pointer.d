#name: ELF call through a function pointer in data
#source: function-pointer.s
#source: chosen-7.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
