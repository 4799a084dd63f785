@ A second file that calls add1.
	.syntax	unified
	.arm
	.globl	other
	.type	other, %function
other:
	b	add1
