	.include "../abi/portable.inc"
	constant_function chain_tail, 4
