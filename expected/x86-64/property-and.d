#name: x86-64 output claims only the CET features of every input
#source: ibt.s --defsym FEATURES=3
#as: $ABI_ASFLAGS -mx86-used-note=no
#build-object: shstk.o ibt.s -- --defsym FEATURES=2
#ld: -shared tmpdir/shstk.o
#readelf: -n

#...
 +Properties: x86 feature: SHSTK
#pass
