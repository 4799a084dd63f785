@ Calls a hidden ARM IFUNC, which adds 5.
	.syntax	unified
	.arm
	.globl	pick
	.hidden	pick
	.type	pick, %gnu_indirect_function
pick:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #5
	bx	lr

	.org	0x20
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	pick
	pop	{r4, pc}
