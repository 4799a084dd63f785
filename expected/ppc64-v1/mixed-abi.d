#name: PowerPC64 ELFv1 link refuses an ELFv2 object
#source: functions.s
#source: version-2.s
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: does not compare ABI versions
#error: ABI version 2 is not compatible with ABI version 1
