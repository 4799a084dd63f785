#name: x86-64 local-dynamic relaxes to local-exec
#source: tls-ld.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so ../dynamic/libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libc-stub.so
#pins-linker: bfd: mold moves the base instead, and keeps the offset
#run-status: 42
#objdump: -dw

# The base is now the thread pointer, so the offset changes from 4 to -12.
#...
 +[0-9a-f]+:	8b 80 f4 ff ff ff +	mov +-0xc\(%rax\),%eax
#pass
