@ Calls a hidden Thumb IFUNC, which adds 6.
	.syntax	unified
	.thumb
	.globl	pick
	.hidden	pick
	.thumb_func
	.type	pick, %gnu_indirect_function
pick:
	adr.w	r0, 1f
	adds	r0, #1
	bx	lr
	.balign	4
1:
	adds	r0, #6
	bx	lr

	.org	0x20
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	pick
	pop	{r4, pc}
