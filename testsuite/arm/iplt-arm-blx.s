@ Calls a Thumb IFUNC from ARM code with blx.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	blx	add10
	pop	{r4, pc}
