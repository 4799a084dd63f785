@ Returns the address of add10, as the dynamic linker gives it.
	.syntax	unified
	.arm
	.globl	address_of_add10
	.type	address_of_add10, %function
address_of_add10:
	ldr	r1, .Lentry
.Lpc:
	ldr	r1, [pc, r1]
	mov	r0, r1
	bx	lr
.Lentry:
	.word	add10(GOT_PREL) + (. - (.Lpc + 8))
