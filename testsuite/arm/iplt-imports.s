@ Calls an IFUNC, and uses iplt-imports-library.s or a missing symbol in the ways that --defsym asks
@ for: ADDRESS, UNTYPED, COPY, WEAK, HIDDEN_WEAK, GOT and POINTER.
	.syntax	unified
	.arm
	.globl	_start
	.type	_start, %function
_start:
	bl	add3

	.ifdef	UNTYPED
	bl	untyped
	.endif

	.ifdef	WEAK
	.weak	absent
	bl	absent
	.endif

	.ifdef	HIDDEN_WEAK
	.weak	hidden_absent
	.hidden	hidden_absent
	bl	hidden_absent
	.endif

	.ifdef	POINTER
	bl	imported
	.data
	.word	imported
	.endif

	.section .rodata
	.balign	4
	.ifdef	ADDRESS
	.word	imported
	.endif

	.ifdef	GOT
	.word	_start(GOT_PREL)
	.endif

	.ifdef	COPY
	.word	variable, constant
	.endif
