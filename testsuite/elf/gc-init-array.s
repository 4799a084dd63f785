	.include "../abi/portable.inc"
	.section .text.constructor, "ax"
	constant_function constructor, 1

	.section .init_array, "aw"
	.dc.a constructor
