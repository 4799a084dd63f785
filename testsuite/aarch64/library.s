	.include "../abi/portable.inc"
	constant_function callee, 7
