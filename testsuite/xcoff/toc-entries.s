# Loads the addresses of two variables from the TOC.
	.include "abi.inc"

	.toc
Lone:
	.tc	one[TC], one
Ltwo:
	.tc	two[TC], two

	function main
	load	3, Lone(2)
	load	4, Ltwo(2)
	blr
