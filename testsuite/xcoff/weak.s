# Has a weak definition of two.
	.include "abi.inc"

	.weak	two
	variable two, 0x99
