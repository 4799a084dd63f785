#name: x86-64 R_X86_64_32S refuses a value that would change sign
#source: signed.s
#as: $ABI_ASFLAGS
#ld: -static --defsym=number=0x80000000
#error: (truncated to fit: R_X86_64_32S |R_X86_64_32S [^\n]*out of range)
