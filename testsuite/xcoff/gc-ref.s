# Depends on a variable through R_REF, which changes no bytes.
	.include "abi.inc"

	function main
	.ref	two
	blr
