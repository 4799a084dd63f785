#name: ELF --defsym defines an absolute symbol
#as: $ABI_ASFLAGS
#ld: -static --defsym=number=0x12345
#run-status: 42
#nm: -B

#...
0+12345 [Aa] number
#pass
