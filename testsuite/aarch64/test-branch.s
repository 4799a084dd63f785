	.include "../abi/portable.inc"
	begin_program
	tbz x0, #0, callee
	end_program
