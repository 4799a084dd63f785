@ Tail-calls an ARM function from Thumb code.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	b.w	arm_add3
