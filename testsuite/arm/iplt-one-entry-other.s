@ A second file that calls add3.
	.syntax	unified
	.arm
	.globl	other
	.type	other, %function
other:
	b	add3
