@ Of three local IFUNCs, only the second is reached by a Thumb b.w.
	.syntax	unified
	.arm
	.type	first, %gnu_indirect_function
first:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #1
	bx	lr

	.arm
	.type	second, %gnu_indirect_function
second:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #2
	bx	lr

	.arm
	.type	third, %gnu_indirect_function
third:
	adr	r0, 1f
	bx	lr
1:
	add	r0, r0, #4
	bx	lr

	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	first
	bl	third
	pop	{r4, lr}
	b.w	second
