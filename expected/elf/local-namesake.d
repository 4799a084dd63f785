#name: ELF local symbol and a global of the same name stay apart
#source: local-namesake-main.s
#source: local-namesake.s
#source: chosen-7.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
