#name: unwind CIEs with different augmentations stay apart
#source: program.s
#source: high.s
#source: signal.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf

# The signal frame's FDE uses a CIE other than the one at offset 0.
#...
 +Augmentation: +"zR"
#...
 +Augmentation: +"zRS"
#...
.* FDE cie=0*[1-9a-f][0-9a-f]* pc=0*20000000\.\.0*20000010
#pass
