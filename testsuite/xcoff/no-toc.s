# Code and data without a TOC. With DESCRIPTOR the data points to a descriptor that nothing defines.
	.globl	.bare
	.csect	.bare_code[PR], 2
.bare:
	blr

	.globl	table
	.csect	table_data[RW], 3
table:
	.ifdef	DESCRIPTOR
	.vbyte	WORD, bare
	.else
	.vbyte	WORD, 0x11
	.endif
	.align	3
