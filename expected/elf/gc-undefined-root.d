#name: ELF -u makes a root for garbage collection
#source: gc.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections -u gc_2_unused
#nm: -B

#...
[0-9a-f]+ [TDtd] gc_2_unused
#pass
