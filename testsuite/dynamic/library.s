	.include "../abi/portable.inc"
	constant_function library_function, 7

	begin_function read_variable
	value_of library_variable
	end_function read_variable

	begin_function function_address
	address_of library_function
	end_function function_address

	begin_function call_function
	invoke library_function
	end_function call_function

	.data
	define_word library_variable, 11
