	.include "../abi/portable.inc"
	constant_function chosen, 8, local

	begin_function call_local
	invoke chosen
	end_function call_local
