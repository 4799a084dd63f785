@ Calls a Thumb IFUNC from ARM code with bl.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add10
	pop	{r4, pc}
