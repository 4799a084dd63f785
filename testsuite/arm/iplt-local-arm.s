@ Calls a local ARM IFUNC, which adds 3.
	.syntax	unified
	.arm
	.type	pick, %gnu_indirect_function
pick:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #3
	bx	lr

	.org	0x20
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	pick
	pop	{r4, pc}
