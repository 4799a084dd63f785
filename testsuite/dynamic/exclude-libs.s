	.include "../abi/portable.inc"
	.data
	define_pointer export_0, export_1
	define_word export_4, 4
