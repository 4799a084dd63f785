	.include "../abi/portable.inc"
	.section .data.a, "awR"
	define_word gc_1_retained, 1
	.section .data.b, "aw"
	define_word gc_2_unused, 2
	.section .data.c, "awR"
	define_word gc_3_retained, 3
