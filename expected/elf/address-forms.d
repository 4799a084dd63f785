#name: ELF GOT, relative, absolute and data relocations agree on an address
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
