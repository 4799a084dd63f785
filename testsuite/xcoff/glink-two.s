# Calls one imported function twice and another once.
	.include "abi.inc"

	function main
	bl	.callee
	nop
	bl	.helper
	nop
	bl	.callee
	nop
	blr
