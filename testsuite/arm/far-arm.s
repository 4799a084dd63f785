@ An ARM function that adds 5 to r0, in a section that each test places.
	.syntax	unified
	.section .far, "ax", %progbits
	.arm
	.globl	far
	.type	far, %function
far:
	adds	r0, r0, #5
	bx	lr
