	.include "../abi/portable.inc"
	begin_function callee
	value_of seven
	end_function callee

	.data
	define_word seven, 7
