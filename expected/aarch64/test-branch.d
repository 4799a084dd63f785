#name: AArch64 test-and-branch one word out of range is refused
#source: test-branch.s
#source: far.s
#as: $ABI_ASFLAGS
#ld: -static -Ttext=0x500000 --section-start=.far=0x508000
#xfail-linker: mold: mold 1.10 lacks R_AARCH64_TSTBR14
#error: (truncated to fit: R_AARCH64_TSTBR14|R_AARCH64_TSTBR14 [^\n]*out of range)
