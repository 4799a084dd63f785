#name: PowerPC64 medium model reaches a TOC entry past 64 KiB
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
