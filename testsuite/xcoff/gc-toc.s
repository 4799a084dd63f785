# Has TOC entries for two variables, and uses only the second.
	.include "abi.inc"

	.toc
Lone:
	.tc	one[TC], one
Ltwo:
	.tc	two[TC], two

	function main
	load	3, Ltwo(2)
	blr
