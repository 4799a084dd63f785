#name: unwind equal CIEs of two objects merge
#source: program.s
#source: high.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf
#also-dump: one-cie.dump readelf -wf

# The second object's FDEs point back at the first object's CIE.
#...
.* FDE cie=0+ pc=0*20100000\.\.0*20100030
#...
.* FDE cie=0+ pc=0*20000000\.\.0*20000010
#pass
