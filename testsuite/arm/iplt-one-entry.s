@ Calls add1 here and in iplt-one-entry-other.s.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add1
	bl	other
	pop	{r4, pc}
