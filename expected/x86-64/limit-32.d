#name: x86-64 R_X86_64_32 takes the largest unsigned value
#source: absolute.s
#as: $ABI_ASFLAGS
#ld: -static --defsym=number=0xffffffff
#objdump: -dw

#...
 +[0-9a-f]+:	b8 ff ff ff ff +	mov +\$0xffffffff,%eax
#pass
