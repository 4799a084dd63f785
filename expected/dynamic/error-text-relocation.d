#name: dynamic -z text refuses a relocation in read-only code
#source: text-relocation.s
#as: $ABI_ASFLAGS
#ld: -shared -z text
#error: (read-only segment has dynamic relocations|recompile with -fPIC)
