#name: x86-64 initial-exec relaxes to an immediate, in a high register
#source: tls-ie.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

# REX.R (4c) becomes REX.B (49), and the offset is -12.
#...
 +[0-9a-f]+:	49 c7 c4 f4 ff ff ff +	mov +\$0xfffffffffffffff4,%r12
#pass
