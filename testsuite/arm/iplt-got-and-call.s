@ Reaches one IFUNC both by a call and through the GOT.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	ldr	r1, .Lentry
.Lpc:
	ldr	r1, [pc, r1]
	blx	r1
	pop	{r4, pc}
.Lentry:
	.word	add3(GOT_PREL) + (. - (.Lpc + 8))
