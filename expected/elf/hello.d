#name: ELF static program prints a string from .rodata
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#run-output: hello.out
