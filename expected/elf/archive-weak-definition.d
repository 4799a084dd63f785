#name: ELF weak definition is not replaced from an archive
#source: main-expects-7.s
#source: chosen-weak-7.s
#as: $ABI_ASFLAGS
#build-archive: libx.a chosen-8.s
#ld: -static
#ld_after_inputfiles: tmpdir/libx.a
#run-status: 42
