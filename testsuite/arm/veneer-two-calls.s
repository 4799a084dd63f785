@ Calls far twice.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	far
	bl	far
	pop	{r4, pc}
