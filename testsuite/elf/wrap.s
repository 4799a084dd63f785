	.include "../abi/portable.inc"
	begin_function __wrap_chosen
	invoke __real_chosen
	add_result -1
	end_function __wrap_chosen
