#name: ELF data relocations keep positive and negative addends
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
