#name: unwind FDE is dropped with its collected section
#source: program.s
#source: high.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt --gc-sections -u low
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf
#also-dump: two-fdes.dump readelf -wf

# The FDE of "high" came first, and must not keep its own section alive.
#...
.* FDE cie=0+ pc=0*20000000\.\.0*20000010
#...
.* FDE cie=0+ pc=0*20000010\.\.0*20000030
#pass
