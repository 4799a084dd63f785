@ Ordinary functions and variables for a program that also has IFUNCs.
	.syntax	unified
	.thumb
	.globl	imported, untyped, variable, constant
	.type	imported, %function
imported:
	bx	lr
	.size	imported, 2

	.arm
	.balign	4
untyped:
	bx	lr

	.data
	.type	variable, %object
	.size	variable, 4
variable:
	.word	1

	.section .rodata
	.type	constant, %object
	.size	constant, 4
constant:
	.word	2
