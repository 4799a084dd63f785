#name: dynamic PIE calls its own IFUNC through an IRELATIVE relocation
# glibc has no IFUNCs on MIPS.
#notarget: mips*-*-*
#source: ifunc.s
#source: ifunc-library.s
#as: $ABI_ASFLAGS
# On s390x, GNU ld 2.40 omits the DT_PLTGOT that lazy binding needs if this is the only PLT entry.
#ld: --dynamic-linker $INTERPRETER -pie -z now
#run-status: 42
