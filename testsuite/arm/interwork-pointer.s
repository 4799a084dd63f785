@ Calls a Thumb function at its absolute address, and at one relative to pc.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	ldr	r1, .Labsolute
	blx	r1
	adr	r1, .Lrelative
	ldr	r2, [r1]
	add	r1, r1, r2
	blx	r1
	pop	{r4, pc}
.Labsolute:
	.word	thumb_add10
.Lrelative:
	.word	thumb_add20 - .
