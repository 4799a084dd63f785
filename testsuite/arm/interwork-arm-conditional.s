@ Of two conditional calls to Thumb functions, the second is taken.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	cmp	r0, #0
	blne	thumb_add20
	bleq	thumb_add10
	pop	{r4, pc}
