@ Builds a Thumb IFUNC's address in ARM code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	movw	r1, #:lower16:add10
	movt	r1, #:upper16:add10
	bx	r1
