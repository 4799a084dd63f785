@ Reaches pick by its bare name, with a Thumb branch and a pointer. This file is linked before the
@ definitions, so the name is first undefined and then becomes an alias of pick@@V2.
	.syntax	unified
	.section .text.user, "ax", %progbits
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	.ifndef	PIC
	ldr	r1, =pointer
	ldr	r1, [r1]
	blx	r1
	.endif
	pop	{r4, lr}
	b.w	pick

	.data
	.balign	4
pointer:
	.word	pick
