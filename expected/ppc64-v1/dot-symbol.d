#name: PowerPC64 ELFv1 old-style call to a dot symbol finds the function
#source: dot-symbol.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: does not know dot symbols
#run-status: 42
