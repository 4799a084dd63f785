	.include "../abi/portable.inc"
	.data
	define_word unwanted, 1
