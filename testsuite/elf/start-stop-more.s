	.include "../abi/portable.inc"
	.section registry, "aw"
	.balign 4
	.4byte 20, 30
