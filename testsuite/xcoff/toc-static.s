# Has a static variable named two, and a TOC entry for it.
	.include "abi.inc"

	variable two, 0x33

	.toc
Ltwo:
	.tc	two[TC], two

	function other
	load	5, Ltwo(2)
	blr
