# Defines the code .bare weakly, without a descriptor, and refers to the descriptor.
	.include "abi.inc"

	.weak	.bare
	.csect	.bare_code[PR], 2
.bare:
	blr

	.toc
Lbare:
	.tc	bare[TC], bare

	function main
	load	3, Lbare(2)
	blr
