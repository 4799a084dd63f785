# Follows a call with the older form of the no-op.
	.include "abi.inc"

	function main
	bl	.callee
	cror	31, 31, 31
	blr
