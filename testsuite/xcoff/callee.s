# A function for others to call.
	.include "abi.inc"

	function callee
	blr
