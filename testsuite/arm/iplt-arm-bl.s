@ Calls an ARM IFUNC from ARM code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	pop	{r4, pc}
