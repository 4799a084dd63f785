	.include "../abi/portable.inc"
	constant_function chosen, 8, weak
