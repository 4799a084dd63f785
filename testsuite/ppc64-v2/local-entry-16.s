	.include "../abi/portable.inc"
	.globl callee
	.type callee, @function
callee:
	trap
	trap
	trap
	trap
	.localentry callee, 16
	li 3, 7
	blr
