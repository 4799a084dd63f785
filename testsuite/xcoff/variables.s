# Two global variables, each in a csect of its own.
	.include "abi.inc"

	.globl	one
	variable one, 0x11

	.globl	two
	variable two, 0x22
