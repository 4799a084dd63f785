# Calls with each kind of instruction in the slot where r2 may be restored.
	.include "abi.inc"

	function main
	bl	.callee
	cror	15, 15, 15
	bl	.callee
	li	3, 1
	bl	._ptrgl
	nop
	bl	.weak_one
	load	2, 5 * WORD(1)
	bl	.weak_one
	li	3, 1
	bl	.static_one[PR]
	load	2, 5 * WORD(1)
	bl	.callee
	nop

# The call ends its csect, so the no-op after it is another csect's.
	.csect	.tail[PR], 2
	bl	.callee
	.csect	.static_one[PR], 2
	nop
