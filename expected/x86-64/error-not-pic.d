#name: x86-64 absolute 32-bit address is refused in a library
#source: absolute.s
#as: $ABI_ASFLAGS
#ld: -shared
#error: R_X86_64_32 .*recompile with -fPIC
