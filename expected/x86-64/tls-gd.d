#name: x86-64 general-dynamic sequence stays in a library, with a GOT pair
#source: tls-gd.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: -shared @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the GOT's layout
#objdump: -dw
#also-dump: tls-gd-relocs.dump readelf -rW

# 0x520000 - 0x510008, and 0x500010 - 0x510010.
#...
 +510000:	66 48 8d 3d f8 ff 00 00 +	data16 lea .*
 +510008:	66 66 48 e8 00 00 ff ff +	data16 data16 rex\.W call +500010 <__tls_get_addr@plt>
#pass
