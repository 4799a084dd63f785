#name: x86-64 general-dynamic relaxes to local-exec
#source: tls-gd.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so ../dynamic/libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libc-stub.so
#run-status: 42
#objdump: -dw

# The same 16 bytes, and the offset -12. Adding it does as well as lea.
#...
 +[0-9a-f]+:	64 48 8b 04 25 00 00 00 00 +	mov +%fs:0x0,%rax
 +[0-9a-f]+:	48 (8d 80|81 c0) f4 ff ff ff +	(lea|add) .*
#pass
