@ Calls an ARM function from ARM code with blx.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	blx	arm_add3
	pop	{r4, pc}
