@ Calls add3, of which it has a weak, ordinary definition that returns 99.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	b	add3

	.weak	add3
	.type	add3, %function
add3:
	mov	r0, #99
	bx	lr
