@ Calls an ARM function from Thumb code, once off a word boundary and once on one.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	arm_add3
	nop
	bl	arm_add3
	pop	{r4, pc}
