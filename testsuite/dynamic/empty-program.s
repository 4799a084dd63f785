	.include "../abi/portable.inc"
	begin_program
	end_program
