	.include "../abi/portable.inc"
	begin_function chosen
	invoke chain_middle
	add_result 1
	end_function chosen
