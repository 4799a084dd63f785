	.include "../abi/portable.inc"
	begin_program
	address_near pointer
	fetch_pointer
	keep_result
	invoke_result
	expect 7
	invoke function_address
	subtract_kept
	expect 0
	end_program

	.data
	define_pointer pointer, library_function
