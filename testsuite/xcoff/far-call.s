# Calls .callee from the code that far.ld moves away, and .helper too if HELPER is defined. With
# ENTRY, there is already a TOC entry for callee's descriptor, after another.
	.include "abi.inc"

	.ifdef	ENTRY
	.toc
Lnumber:
	.tc	number[TC], 0x55
Lcallee:
	.tc	callee[TC], callee
	.endif

	.csect	.far_code[XO], 2
	bl	.callee
	nop
	.ifdef	HELPER
	bl	.helper
	.else
	bl	.callee
	.endif
	nop

	function main
	.ref	.far_code[XO]
	.ifdef	ENTRY
	load	3, Lnumber(2)
	load	4, Lcallee(2)
	.endif
	blr
