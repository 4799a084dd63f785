#name: PowerPC64 ELFv1 old-style call to a dot symbol finds the function
#source: dot-symbol.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
