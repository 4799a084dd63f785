#name: ARM iplt: a library sees the same address as the program
#source: ifuncs.s
#source: iplt-dynamic-address.s
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -dynamic-linker $INTERPRETER
#target: *-*-linux*
#build-library: libifuncs.so iplt-dynamic-address-library.s hard-float.s -- -shared -soname libifuncs.so
#ld_after_inputfiles: tmpdir/libifuncs.so
#run-status: 10
#xfail-linker: bfd: the ARM entry is exported with its Thumb bit set
#xfail-linker: mold: it exports the resolver while the program uses the entry

# The program uses the entry as add10's address. It must export that, as an ordinary ARM function,
# and not the resolver.
