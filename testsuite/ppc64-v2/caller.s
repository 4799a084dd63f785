/* A library sets r2 to its own TOC, so the second check needs it restored. */
	.include "../abi/portable.inc"
	begin_program
	invoke callee
	expect 7
	value_of own
	expect 8
	end_program

	.data
	define_word own, 8
