@ Of these conditional branches to an IFUNC, the second and the fourth are taken.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	push	{r4, lr}
	cmp	r0, #0
	blne	add1
	bleq	add1
	pop	{r4, lr}
	cmp	r0, #0
	beq	add1
	bne	add1
	udf	#0
