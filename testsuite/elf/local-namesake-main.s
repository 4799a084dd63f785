	.include "../abi/portable.inc"
	begin_program
	invoke chosen
	expect 7
	invoke call_local
	expect 8
	end_program
