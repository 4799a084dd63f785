	.include "../abi/portable.inc"
	.comm shared_block, 0x240, 4
