#name: PowerPC64 ELFv2 caller without a TOC reaches a function that needs one
#source: no-toc.s
#source: library.s
#as: $ABI_ASFLAGS -mpower10
#ld: --dynamic-linker $INTERPRETER -pie --no-power10-stubs
#xfail-linker: mold: mold 1.10 lacks --no-power10-stubs
#xfail-linker: lld: lld 14's stub saves the link register in r0 and restores it from r12
#run-status: 42
