#name: dynamic copy relocation moves a variable that the library then uses
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold powerpc64*-*-*: makes no copy for a TOC-relative reference, and no error
#run-status: 42
#readelf: -rW

#...
[0-9a-f]+ +[0-9a-f]+ R_[A-Z0-9_]+_COPY +[0-9a-f]+ +library_variable( \+ 0)?
#pass
