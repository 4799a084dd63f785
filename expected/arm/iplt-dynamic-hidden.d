#name: ARM iplt: the dynamic linker resolves a hidden IFUNC
#source: start-dynamic.s
#as: -march=armv7-a
#ld: -dynamic-linker $INTERPRETER
#target: *-*-linux*
#build-library: libifuncs.so iplt-hidden-thumb.s hard-float.s -- -shared -soname libifuncs.so
#ld_after_inputfiles: tmpdir/libifuncs.so
#run-status: 6
#xfail-linker: lld: it writes DT_JMPREL with a DT_PLTGOT of 0, on which the dynamic linker crashes

# Here main is in the library, and calls a hidden Thumb IFUNC there. The library's dynamic section
# must cover the IRELATIVE relocation.
