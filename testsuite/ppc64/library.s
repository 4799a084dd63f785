	.include "../abi/portable.inc"
	constant_function elsewhere, 7

	.data
	define_word variable, 11
