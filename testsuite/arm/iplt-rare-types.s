@ Refers to an IFUNC with the relocations that gas writes only on request.
	.syntax	unified
	.section .rodata
	.balign	4
	.macro	place type, symbol, contents=0
	.reloc	., \type, \symbol
	.word	\contents
	.endm

	.equ	BL_TO_ITSELF, 0xebfffffe

	place	R_ARM_PREL31, add10
	place	R_ARM_PREL31, plain
	place	R_ARM_PC24, add10, BL_TO_ITSELF
	place	R_ARM_PLT32, add10, BL_TO_ITSELF

	.data
	.balign	4
	place	R_ARM_ABS32_NOI, add10
	place	R_ARM_REL32_NOI, add10
	place	R_ARM_REL32, add10

	.text
	.globl	_start
	.type	plain, %function
_start:
plain:
	bx	lr
