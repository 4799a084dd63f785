#name: ELF -e chooses the entry point
#as: $ABI_ASFLAGS
#ld: -static -e other_entry
#run-status: 42
