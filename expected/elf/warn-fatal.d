#name: ELF --fatal-warnings fails the link on a warning
#source: empty-program.s
#source: common-small.s
#source: common-large.s
#as: $ABI_ASFLAGS
#ld: -static --warn-common --fatal-warnings
#error: common[^\n]*shared_block
