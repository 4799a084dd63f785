	.include "../abi/portable.inc"
	.protected library_function
	constant_function library_function, 7

	begin_function call_function
	invoke library_function
	end_function call_function
