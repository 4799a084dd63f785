# Has an entry named two that holds a number, before one of another name that points to two.
	.include "abi.inc"

	.toc
Lnumber:
	.tc	two[TC], 0x55
Lpointer:
	.tc	alias[TC], two

	function other
	load	5, Lnumber(2)
	load	6, Lpointer(2)
	blr
