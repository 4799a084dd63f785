#name: ELF input section keeps its alignment after an odd-sized one
#source: empty-program.s
#source: alignment.s
#as: $ABI_ASFLAGS
#ld: -static
#nm: -B

#...
[0-9a-f]+000 [Dd] aligned
#pass
