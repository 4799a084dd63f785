#name: PowerPC64 ELFv2 r2 is restored after a function that may clobber it
#source: caller.s
#source: clobbers-toc.s
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: mold 1.10 calls it directly and leaves the nop
#run-status: 42
