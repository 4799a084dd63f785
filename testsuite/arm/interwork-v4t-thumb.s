@ Calls an ARM function from Thumb code, and returns as ARMv4T must.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	arm_add3
	pop	{r4}
	pop	{r1}
	bx	r1
