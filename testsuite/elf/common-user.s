	.include "../abi/portable.inc"
	.comm setting, 4, 4
	begin_program
	value_of setting
	expect 11
	end_program
