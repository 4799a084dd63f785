	.include "../abi/portable.inc"
	.data
	define_word setting, 11
