#name: ELF strong definition overrides an earlier weak one
#source: main-expects-7.s
#source: chosen-weak-8.s
#source: chosen-7.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#nm: -B

# Not W. D is a PowerPC64 ELFv1 descriptor.
#...
[0-9a-f]+ [TDtd] chosen
#pass
