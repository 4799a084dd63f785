#name: ELF .gnu.warning section warns where its symbol is used
#source: main-expects-7.s
#source: warn-section.s
#source: chosen-7.s
#as: $ABI_ASFLAGS
#ld: -static
#pins-linker: bfd: lld and mold ignore these sections
#warning: main-expects-7\.o.*warning: chosen is going away
