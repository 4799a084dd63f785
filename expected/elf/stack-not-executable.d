#name: ELF stack is not executable when every object says so
#source: empty-program.s
#as: $ABI_ASFLAGS
#ld: -static
#readelf: -lW

#...
 +GNU_STACK( +0x0+){5} RW +(0|0x[0-9a-f]+)
#pass
