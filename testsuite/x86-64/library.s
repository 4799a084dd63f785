	.include "../abi/portable.inc"
	constant_function first, 1
	constant_function second, 2

	.data
	define_word variable, 11
