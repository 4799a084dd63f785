#name: x86-64 TLS descriptor relaxes to an immediate and a nop
#source: tls-descriptor.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

#...
 +[0-9a-f]+:	48 c7 c0 f4 ff ff ff +	mov +\$0xfffffffffffffff4,%rax
 +[0-9a-f]+:	66 90 +	xchg +%ax,%ax
#pass
