#name: ARM iplt: .iplt and .plt in one program
#source: iplt-dynamic-mixed.s
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -dynamic-linker $INTERPRETER -z lazy
#target: *-*-linux*
#build-library: libifuncs.so ifuncs.s hard-float.s -- -shared -soname libifuncs.so
#ld_after_inputfiles: tmpdir/libifuncs.so
#run-status: 110

# Lazy binding finds a slot's relocation from its place in the GOT, so the IFUNC's slot must not
# shift it.
