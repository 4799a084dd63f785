#name: dynamic relative relocations packed in DT_RELR
#source: relative.s
#target: [supports_dt_relr]
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie $DT_RELR_LDFLAGS
#xfail-linker: lld: lld 14 lacks -z pack-relative-relocs
#run-status: 42
#readelf: -dW

#...
 0x0+24 \(RELR\) .*
#pass
