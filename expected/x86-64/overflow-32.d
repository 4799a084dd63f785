#name: x86-64 R_X86_64_32 refuses 2 to the 32
#source: absolute.s
#as: $ABI_ASFLAGS
#ld: -static --defsym=number=0x100000000
#error: (truncated to fit: R_X86_64_32 |R_X86_64_32 [^\n]*out of range)
