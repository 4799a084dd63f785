#name: ARM iplt: ARMv6-M has no entry to offer
#source: iplt-error-thumb1.s
#source: start.s
#as: -march=armv6s-m
#ld: -static
#error: thumb-1 mode PLT generation not currently supported\n[^\n]*in function `main'
#pins-linker: bfd: the lack of a Thumb-1 entry

# Neither form of the entry can run there, so the link must fail, and say where the call is.
