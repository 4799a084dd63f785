	.include "../abi/portable.inc"
	.data
	define_word export_1, 1
	define_word export_2, 2
	define_word export_3, 3
