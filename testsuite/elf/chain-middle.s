	.include "../abi/portable.inc"
	begin_function chain_middle
	invoke chain_tail
	add_result 2
	end_function chain_middle
