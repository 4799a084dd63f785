# Macros that make one source serve both widths. Assemble with --defsym WORD=4 or WORD=8.
# Every data csect is a multiple of 8 bytes, so that no address depends on the tools' padding.

	.macro	pointer value
	.vbyte	WORD, \value
	.endm

# Loads a pointer.
	.macro	load register, address:vararg
	.if	WORD == 8
	ld	\register, \address
	.else
	lwz	\register, \address
	.endif
	.endm

# Defines a variable of a pointer's size, in a csect of its own.
	.macro	variable name, value
	.csect	\name\()_data[RW], 3
\name:
	pointer	\value
	.align	3
	.endm

# Starts a global function: the descriptor NAME, then the code .NAME in a csect of its own.
	.macro	function name
	.globl	\name
	.globl	.\name
	.csect	\name\()[DS], 3
\name:
	pointer	.\name
	pointer	TOC[TC0]
	pointer	0
	.align	3
	.csect	.\name\()_code[PR], 2
.\name:
	.endm

	.toc
