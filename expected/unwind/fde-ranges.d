#name: unwind FDEs cover their functions' final addresses
#source: program.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf

# 0x10 bytes and then 0x20, from the start of .low.
#...
[0-9a-f]+ [0-9a-f]+ [0-9a-f]+ FDE cie=0+ pc=0*20000000\.\.0*20000010
#...
[0-9a-f]+ [0-9a-f]+ [0-9a-f]+ FDE cie=0+ pc=0*20000010\.\.0*20000030
#pass
