#name: ELF garbage collection follows calls and drops the rest
#source: gc.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#xfail-linker: mold powerpc64-*-*: keeps the unused code of an object whose .opd is in use
#run-status: 42
#nm: -B

# gc_2_unused would be between these.
#...
[0-9a-f]+ [TDtd] gc_1_called
[0-9a-f]+ [TDtd] gc_3_called_in_turn
#pass
