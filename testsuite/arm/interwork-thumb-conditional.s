@ Branches to an ARM function from Thumb code, on a condition that holds.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	cmp	r0, #0
	beq.w	arm_add3
	udf	#0
