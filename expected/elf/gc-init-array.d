#name: ELF .init_array is a root for garbage collection
#source: empty-program.s
#source: gc-init-array.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#nm: -B

#...
[0-9a-f]+ [TDtd] constructor
#pass
