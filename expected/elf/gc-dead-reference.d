#name: ELF undefined symbol in a collected section is no error
#source: empty-program.s
#source: gc-dead-reference.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#run-status: 42
