/* With lazy binding, the first call goes through the resolver and the second does not. */
	.include "../abi/portable.inc"
	begin_program
	invoke library_function
	expect 7
	invoke read_variable
	expect 11
	invoke library_function
	expect 7
	end_program
