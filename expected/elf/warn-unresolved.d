#name: ELF --warn-unresolved-symbols turns the error into a warning
#source: empty-program.s
#source: error-undefined-place.s
#as: $ABI_ASFLAGS
#ld: -static --warn-unresolved-symbols
#warning: warning: undefined (reference to `|symbol: )absent
