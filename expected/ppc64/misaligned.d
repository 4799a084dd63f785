#name: PowerPC64 DS-form offset that is no multiple of 4 is refused
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: does not check the low bits
#error: (LO_DS not a multiple of 4|improper alignment for relocation R_PPC64_TOC16_LO_DS)
