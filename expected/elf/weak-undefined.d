#name: ELF undefined weak symbol is zero in the GOT and in data
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
