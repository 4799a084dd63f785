#name: ELF garbage collection keeps a section group whole
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#xfail-linker: mold: collects a group's members one by one
#nm: -B

# The gABI: a group's members are kept or dropped as a unit.
#...
[0-9a-f]+ [Dd] unused_member
#pass
