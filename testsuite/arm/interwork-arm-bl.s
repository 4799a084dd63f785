@ Calls Thumb functions from ARM code, one on a word boundary and one off it.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	thumb_add10
	bl	thumb_add20
	pop	{r4, pc}
