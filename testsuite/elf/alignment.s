	.include "../abi/portable.inc"
	.data
	.byte 1

	.section .data.aligned, "aw"
	.balign 0x1000
	define_word aligned, 6
