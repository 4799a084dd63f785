@ Builds a Thumb IFUNC's address in Thumb code.
	.syntax	unified
	.thumb
	.globl	main
	.type	main, %function
main:
	movw	r1, #:lower16:add10
	movt	r1, #:upper16:add10
	bx	r1
