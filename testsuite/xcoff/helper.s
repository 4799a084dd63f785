# A second function for others to call.
	.include "abi.inc"

	function helper
	blr
