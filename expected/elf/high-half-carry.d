#name: ELF high half of an address takes the carry from a negative low half
#as: $ABI_ASFLAGS
#ld: -static --section-start=.far=0x12340000
#run-status: 42
#nm: -B

# The low 12 and 16 bits of this address are negative when sign-extended.
#...
0*1234fff8 [Dd] variable
#pass
