@ The only relocations are in a section that is not loaded: for an IFUNC, and for a global.
	.globl	_start
	.type	pick, %gnu_indirect_function
_start:
	nop
pick:
	bx	lr

	.section .debug_addr
	.word	pick
	.reloc	., R_ARM_PREL31, _start
	.word	0
