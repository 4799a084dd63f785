	.include "../abi/portable.inc"
	constant_function chosen, 7
