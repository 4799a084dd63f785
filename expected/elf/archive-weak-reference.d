#name: ELF weak reference does not pull an archive member
#source: weak-undefined.s
#as: $ABI_ASFLAGS
#build-archive: libx.a chosen-7.s
#ld: -static
#ld_after_inputfiles: tmpdir/libx.a
#run-status: 42
