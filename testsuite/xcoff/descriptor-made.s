# Defines the code .bare without a descriptor, and refers to the descriptor.
	.include "abi.inc"

	.globl	.bare
	.csect	.bare_code[PR], 2
.bare:
	blr

	.toc
Lbare:
	.tc	bare[TC], bare

	function main
	load	3, Lbare(2)
	blr
