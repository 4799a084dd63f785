#name: unwind FDEs survive a relocatable link
#source: program.s
#as: $ABI_ASFLAGS
#build-library: partial.o high.s low.s -- -r
#ld: -static @$srcdir/$subdir/layout.opt tmpdir/partial.o
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf

#...
.* FDE cie=[0-9a-f]+ pc=0*20100000\.\.0*20100030
#...
.* FDE cie=[0-9a-f]+ pc=0*20000010\.\.0*20000030
#pass
