	.include "../abi/portable.inc"
	constant_function library_function, 8
	constant_function read_variable, 0
