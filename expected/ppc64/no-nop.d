#name: PowerPC64 PLT call with no nop in which to restore r2 is refused
#as: $ABI_ASFLAGS
#ld: -shared
#error: lacks nop, can't restore toc
