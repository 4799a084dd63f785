	.include "../abi/portable.inc"
	.comm shared_block, 0x10, 0x100
