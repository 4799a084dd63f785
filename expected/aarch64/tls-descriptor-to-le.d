#name: AArch64 TLS descriptor relaxes to movz and movk
#source: tls.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

# The block follows a 16-byte control block: 0x10004 + 16.
#...
 +[0-9a-f]+:	d2a00020 	mov	x0, #0x10000\s.*
 +[0-9a-f]+:	f2800280 	movk	x0, #0x14
#pass
