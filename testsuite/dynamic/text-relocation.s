	.include "../abi/portable.inc"
	.balign 8
	.dc.a elsewhere
