#name: ELF undefined symbol's error gives the section and offset of the use
#source: empty-program.s
#source: error-undefined-place.s
#as: $ABI_ASFLAGS
#ld: -static
#pins-linker: bfd: the wording
#error: error-undefined-place\.o:\(\.table\+0x18\): undefined reference to `absent'
