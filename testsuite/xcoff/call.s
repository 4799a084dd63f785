# Calls a function that another file or module defines.
	.include "abi.inc"

	function main
	bl	.callee
	nop
	blr
