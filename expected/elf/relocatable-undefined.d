#name: ELF -r keeps undefined symbols and their relocations
#source: function-pointer.s
#as: $ABI_ASFLAGS
#ld: -r
#objdump: -r -j .data

#...
0+ R_[A-Z0-9_]+ +chosen
