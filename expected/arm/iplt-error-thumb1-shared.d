#name: ARM iplt: ARMv6-M has no PLT entry for a preemptible IFUNC
#source: iplt-error-thumb1.s
#as: -march=armv6s-m
#ld: -shared
#error: thumb-1 mode PLT generation not currently supported
#pins-linker: bfd: the lack of a Thumb-1 entry

# Neither form of the entry can run there, so the link must fail.
