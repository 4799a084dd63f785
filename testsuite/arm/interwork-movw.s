@ Builds a Thumb function's address in ARM code.
	.syntax	unified
	.arm
	.globl	main
	.type	main, %function
main:
	movw	r1, #:lower16:thumb_add20
	movt	r1, #:upper16:thumb_add20
	bx	r1
