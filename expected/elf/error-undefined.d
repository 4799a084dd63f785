#name: ELF undefined symbol is an error that names it
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#ld: -static
#error: undefined (reference to `|symbol: )chosen
