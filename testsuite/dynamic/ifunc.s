	.include "../abi/portable.inc"
	begin_program
	invoke selected
	expect 7
	end_program
