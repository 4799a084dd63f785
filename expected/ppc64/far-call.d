#name: PowerPC64 call beyond 32 MiB goes through a stub
#source: far.s
#as: $ABI_ASFLAGS
#ld: -static --section-start=.far=0x18000000
#run-status: 42
