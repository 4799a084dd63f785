#name: dynamic relative relocations move pointers with a PIE
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
