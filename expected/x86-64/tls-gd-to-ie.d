#name: x86-64 general-dynamic relaxes to initial-exec
#source: tls-gd.s
#as: $ABI_ASFLAGS
#build-library: libx.so tls-variables.s -- -shared -soname libx.so
#build-library: libc-stub.so ../dynamic/libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER
#ld_after_inputfiles: tmpdir/libx.so tmpdir/libc-stub.so
#xfail-linker: mold: mold 1.10 keeps the call
#run-status: 42
#objdump: -dw
#also-dump: tpoff.dump readelf -rW

#...
 +[0-9a-f]+:	64 48 8b 04 25 00 00 00 00 +	mov +%fs:0x0,%rax
 +[0-9a-f]+:	48 03 05( [0-9a-f]{2}){4} +	add +0x[0-9a-f]+\(%rip\),%rax .*
#pass
