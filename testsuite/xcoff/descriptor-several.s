# Defines four functions' code without descriptors, and points to the descriptors from data.
	.include "abi.inc"

	.irp	name, north, east, south, west
	.globl	.\name
	.csect	.\name\()_code[PR], 2
.\name:
	blr
	.endr

	.globl	table
	.csect	table_data[RW], 3
table:
	.irp	name, north, east, south, west
	pointer	\name
	.endr
