@ Calls add3 here and in iplt-one-entry-other.s.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	bl	other
	pop	{r4, pc}
