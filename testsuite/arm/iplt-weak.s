@ Calls add1, of which it has a weak, ordinary definition that returns 99.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	b	add1

	.weak	add1
	.type	add1, %function
add1:
	mov	r0, #99
	bx	lr
