#name: AArch64 call beyond 128 MiB goes through a veneer
#source: caller.s
#source: far.s
#as: $ABI_ASFLAGS
#ld: -static --section-start=.far=0x20000000
#run-status: 42
