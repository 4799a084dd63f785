@ Calls a Thumb function from Thumb code with blx.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	blx	thumb_add20
	pop	{r4, pc}
