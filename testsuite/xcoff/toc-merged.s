# Has a TOC entry for two, as toc-entries.s has.
	.include "abi.inc"

	.toc
Ltwo:
	.tc	two[TC], two

	function other
	load	5, Ltwo(2)
	blr
