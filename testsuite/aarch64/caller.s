	.include "../abi/portable.inc"
	begin_program
	invoke callee
	expect 7
	end_program
