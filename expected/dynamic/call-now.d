#name: dynamic calls bind at load time with -z now and -z relro
#source: call.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -z now -z relro
#ld_after_inputfiles: tmpdir/libx.so
#run-status: 42
#readelf: -dW

#...
 0x0*6ffffffb \(FLAGS_1\) +Flags: NOW
#pass
