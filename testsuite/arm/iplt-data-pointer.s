@ Calls a Thumb IFUNC through a pointer in .data.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	ldr	r1, =pointer
	ldr	r1, [r1]
	bx	r1

	.data
	.balign	4
pointer:
	.word	add10
