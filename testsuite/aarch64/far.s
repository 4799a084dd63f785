	.include "../abi/portable.inc"
	.section .far, "ax"
	constant_function callee, 7
