@ Calls three local IFUNCs, of which only the second needs a Thumb stub.
	.syntax	unified
	.arm
	.irp	name, first, second, third
	.type	\name, %gnu_indirect_function
\name:
	bx	lr
	.endr

	.globl	_start
	.type	_start, %function
_start:
	bl	first
	bl	third
	.thumb
	b.w	second
