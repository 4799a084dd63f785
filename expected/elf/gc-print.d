#name: ELF --print-gc-sections names the dropped section
#source: gc.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections --print-gc-sections
#xfail-linker: mold powerpc64-*-*: keeps the unused code of an object whose .opd is in use
#warning: removing unused section [^\n]*\.text\.unused
