#name: ELF --print-gc-sections names the dropped section
#source: gc.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections --print-gc-sections
#warning: removing unused section [^\n]*\.text\.unused
