#name: dynamic version script gives versions and makes the rest local
#source: exports.s
#as: $ABI_ASFLAGS
#ld: -shared --version-script $srcdir/$subdir/versions.ver
#nm: -D

# export_2 would be between these.
#...
[0-9a-f]+ D export_1@@V1
[0-9a-f]+ D export_3@@V2
#pass
