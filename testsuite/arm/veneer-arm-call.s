@ Calls far from ARM code, 4 bytes into .text.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	far
	pop	{r4, pc}
