@ Of these conditional branches to an IFUNC, the second and the fourth are taken.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	cmp	r0, #0
	blne	add3
	bleq	add3
	pop	{r4, lr}
	cmp	r0, #0
	beq	add3
	bne	add3
	udf	#0
