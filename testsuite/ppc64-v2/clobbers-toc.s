/* A local entry value of 1 says that the function does not preserve r2. */
	.include "../abi/portable.inc"
	.globl callee
	.type callee, @function
callee:
	.localentry callee, 1
	li 2, 0
	li 3, 7
	blr
