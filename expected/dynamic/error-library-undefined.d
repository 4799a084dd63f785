#name: dynamic program fails to link when a library's symbol is missing
#source: empty-program.s
#as: $ABI_ASFLAGS
#build-library: libx.so callback-library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER --no-allow-shlib-undefined
#ld_after_inputfiles: tmpdir/libx.so
#xfail-linker: mold: mold 1.10 ignores --no-allow-shlib-undefined
#error: libx\.so: undefined reference to `?callback
