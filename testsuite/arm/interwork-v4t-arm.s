@ Calls a Thumb function from ARM code, and returns as ARMv4T must.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	thumb_add10
	pop	{r4, lr}
	bx	lr
