	.include "../abi/portable.inc"
	begin_function call_back
	invoke callback
	end_function call_back
