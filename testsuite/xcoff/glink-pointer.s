# Calls an import, and has a TOC entry of its own for that function's descriptor, after another.
	.include "abi.inc"

	.toc
Lnumber:
	.tc	number[TC], 0x55
Lcallee:
	.tc	callee[TC], callee

	function main
	load	3, Lnumber(2)
	load	4, Lcallee(2)
	bl	.callee
	nop
	blr
