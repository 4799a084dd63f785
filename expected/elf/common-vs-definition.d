#name: ELF initialised definition overrides a common symbol
#source: common-user.s
#source: setting.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
