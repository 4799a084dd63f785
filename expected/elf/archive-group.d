#name: ELF --start-group resolves archives that need each other
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libends.a chain-head.s chain-tail.s
#build-archive: libmiddle.a chain-middle.s
#ld: -static
#ld_after_inputfiles: --start-group tmpdir/libends.a tmpdir/libmiddle.a --end-group
#run-status: 42
