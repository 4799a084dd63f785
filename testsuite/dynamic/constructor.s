	.include "../abi/portable.inc"
	begin_program
	value_of state
	expect 9
	end_program
