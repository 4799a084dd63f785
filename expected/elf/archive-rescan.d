#name: ELF archive member pulls in members that come before it
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libx.a chain-tail.s chain-middle.s chain-head.s
#ld: -static
#ld_after_inputfiles: tmpdir/libx.a
#run-status: 42
