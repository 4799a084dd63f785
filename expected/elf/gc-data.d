#name: ELF garbage collection follows a pointer in data
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#run-status: 42
#nm: -B

# gc_2_unused would be between these.
#...
[0-9a-f]+ [Dd] gc_1_table
#?.* gc_1_table\$got
[0-9a-f]+ [TDtd] gc_3_in_table
#pass
