@ Calls an IFUNC of its own, which adds 100, and one from a library.
	.syntax	unified
	.arm
	.type	own, %gnu_indirect_function
own:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #100
	bx	lr

	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	own
	bl	add10
	pop	{r4, pc}
