@ The only relocation is in a section that is not loaded, and is for an IFUNC.
	.globl	_start
	.type	pick, %gnu_indirect_function
_start:
	nop
pick:
	bx	lr

	.section .debug_addr
	.word	pick
