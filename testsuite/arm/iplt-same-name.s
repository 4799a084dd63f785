@ Calls a local IFUNC that adds 1, then goes on in iplt-same-name-other.s.
	.syntax	unified
	.arm
	.type	pick, %gnu_indirect_function
pick:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #1
	bx	lr

	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	pick
	pop	{r4, lr}
	b	other
