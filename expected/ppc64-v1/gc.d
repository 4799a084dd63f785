#name: PowerPC64 ELFv1 collected function's descriptor is cut out of .opd
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#run-status: 42
#readelf: -SW

# Two of the three descriptors remain: 0x30 bytes.
#...
 +\[ *[0-9]+\] \.opd +PROGBITS +[0-9a-f]+ [0-9a-f]+ 000030 .*
#pass
