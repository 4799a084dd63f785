#name: PowerPC64 ELFv1 entry point is a descriptor
#source: functions.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#pins-linker: bfd: the order of descriptors
#readelf: -h

# _start has the second descriptor.
#...
 +Entry point address: +0x101f0018
#...
 +Flags: +0x1, abiv1
#pass
