#name: ELF SHF_GNU_RETAIN sections survive garbage collection
#source: empty-program.s
#source: gc-retain.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#nm: -B

# gc_2_unused would be between these.
#...
[0-9a-f]+ [Dd] gc_1_retained
[0-9a-f]+ [Dd] gc_3_retained
#pass
