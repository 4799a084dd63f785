#name: dynamic --exclude-libs hides an archive's symbols
#as: $ABI_ASFLAGS
#build-archive: libx.a exports.s
#ld: -shared --exclude-libs ALL
#ld_after_inputfiles: tmpdir/libx.a
#nm: -D

# The archive's export_1 to export_3 would be between these.
#...
[0-9a-f]+ D export_0
[0-9a-f]+ D export_4
#pass
