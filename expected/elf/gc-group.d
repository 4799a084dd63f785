#name: ELF garbage collection keeps a section group whole
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#nm: -B

# The gABI: a group's members are kept or dropped as a unit.
#...
[0-9a-f]+ D unused_member
#pass
