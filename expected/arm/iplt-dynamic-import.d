#name: ARM iplt: a program calls a library's IFUNCs
#source: iplt-dynamic-import.s
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -dynamic-linker $INTERPRETER
#target: *-*-linux*
#build-library: libifuncs.so ifuncs.s hard-float.s -- -shared -soname libifuncs.so
#ld_after_inputfiles: tmpdir/libifuncs.so
#run-status: 13

# The dynamic linker runs both resolvers, each in its own state, when it binds the PLT slots.
