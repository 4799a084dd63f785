# Two functions, and a pointer to the second in the TOC.
	.include "abi.inc"

	.toc
Lsecond:
	.tc	second[TC], second

	function main
	load	3, Lsecond(2)
	blr

	function second
	blr
