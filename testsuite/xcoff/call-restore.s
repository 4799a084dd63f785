# Restores r2 after a call, as if the callee were in another module.
	.include "abi.inc"

	function main
	bl	.callee
	load	2, 5 * WORD(1)
	blr
