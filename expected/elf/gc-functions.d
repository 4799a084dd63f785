#name: ELF garbage collection follows calls and drops the rest
#source: gc.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#run-status: 42
#nm: -B

#...
[0-9a-f]+ [TD] gc_1_called
[0-9a-f]+ [TD] gc_3_called_in_turn
#pass
