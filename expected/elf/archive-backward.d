#name: ELF archive is not searched for a later object's symbols
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libx.a chosen-7.s
#ld: -static tmpdir/libx.a
#pins-linker: bfd: lld and mold remember the symbols of earlier archives
#error: undefined reference to `chosen'
