#name: ELF .bss is zeroed, writable and takes no room in the file
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#readelf: -SW

# 0x30000 bytes and two words, perhaps padded.
#...
 +\[ *[0-9]+\] \.bss +NOBITS +[0-9a-f]+ [0-9a-f]+ 0300[01][0-9a-f] 00 +WA .*
#pass
