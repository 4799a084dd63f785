#name: ELF --build-id writes the bytes that it is given
#source: empty-program.s
#as: $ABI_ASFLAGS
#ld: -static --build-id=0x0123456789abcdef
#readelf: -n

#...
 +GNU +0x00000008\s+NT_GNU_BUILD_ID .*
 +Build ID: 0123456789abcdef
#pass
