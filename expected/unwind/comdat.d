#name: unwind FDE is dropped with a duplicate COMDAT group
#source: program.s
#source: comdat.s
#source: comdat-again.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf
#also-dump: two-fdes.dump readelf -wf

# The first copy has 0x30 bytes. The FDE after the dropped one still finds its function.
#...
.* FDE cie=0+ pc=0*20100000\.\.0*20100030
#...
.* FDE cie=0+ pc=0*20000000\.\.0*20000010
#pass
