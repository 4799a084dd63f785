#name: ELF equal strings merge and pointers into them follow
#source: strings-a.s
#source: strings-b.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
