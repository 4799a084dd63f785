	.include "../abi/portable.inc"
	begin_program
	invoke call_function
	expect 8
	end_program

	constant_function library_function, 8
