	.include "../abi/portable.inc"
	begin_program
	address_absolute library_function
	keep_result
	invoke_result
	expect 7
	invoke function_address
	subtract_kept
	expect 0
	end_program
