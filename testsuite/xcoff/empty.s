# A program that refers to nothing.
	.include "abi.inc"

	function main
	blr
