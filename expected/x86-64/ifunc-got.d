#name: x86-64 GOT call to an IFUNC is not relaxed into a call to its resolver
#source: ifunc-got.s
#source: ifunc.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
