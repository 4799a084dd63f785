	.include "../abi/portable.inc"
	.section .parts, "aw"
	define_word provide_1_defined, 0
	.dc.a provide_3_wanted
