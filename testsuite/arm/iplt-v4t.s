@ Calls an IFUNC from Thumb code, and returns as ARMv4T must.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	bl	add3
	pop	{r4}
	pop	{r1}
	bx	r1
