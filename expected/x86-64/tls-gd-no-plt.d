#name: x86-64 general-dynamic with a GOT call relaxes too
#source: tls-gd-no-plt.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so ../dynamic/libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libc-stub.so
#run-status: 42
