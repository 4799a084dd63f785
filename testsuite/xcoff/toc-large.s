# Reaches two TOC entries in the large code model, with R_TOCU and R_TOCL.
	.include "abi.inc"

	.toc
Lone:
	.tc	one[TE], one
Ltwo:
	.tc	two[TE], two

	function main
	addis	3, Lone@u(2)
	load	3, Lone@l(3)
	addis	4, Ltwo@u(2)
	load	4, Ltwo@l(4)
	blr
