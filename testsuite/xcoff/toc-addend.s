# Has TOC entries for a variable and for an address 2 bytes into it.
	.include "abi.inc"

	.toc
Ltwo:
	.tc	two[TC], two
Linside:
	.tc	inside[TC], two + 2

	function main
	load	3, Ltwo(2)
	load	4, Linside(2)
	blr
