@ Calls no IFUNC.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	mov	r0, #9
	bx	lr
