@ Of these conditional branches to an IFUNC, the second is taken.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	cmp	r0, #0
	bne.w	add10
	beq.w	add10
	udf	#0
