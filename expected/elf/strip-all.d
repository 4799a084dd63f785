#name: ELF -s leaves out the symbol table
#source: empty-program.s
#as: $ABI_ASFLAGS
#ld: -static -s
#run-status: 42
#readelf: -SW

#failif
#...
.* SYMTAB .*
#...
