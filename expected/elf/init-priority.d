#name: ELF .init_array is sorted by numeric priority, with no priority last
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
