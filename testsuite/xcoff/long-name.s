# A variable with a long name.
	.include "abi.inc"

	.globl	a_rather_long_name
	variable a_rather_long_name, 0x11
