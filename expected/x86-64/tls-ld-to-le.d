#name: x86-64 local-dynamic relaxes to local-exec
#source: tls-ld.s
#source: tls-variables.s
#source: tls-get-addr.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

# The base is now the thread pointer, so the offset changes from 4 to -12.
#...
 +[0-9a-f]+:	8b 80 f4 ff ff ff +	mov +-0xc\(%rax\),%eax
#pass
