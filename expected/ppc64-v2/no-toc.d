#name: PowerPC64 ELFv2 caller without a TOC reaches a function that needs one
#source: no-toc.s
#source: library.s
#as: $ABI_ASFLAGS -mpower10
#ld: --dynamic-linker $INTERPRETER -pie --no-power10-stubs
#run-status: 42
