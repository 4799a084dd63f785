	.include "../abi/portable.inc"
	.weak absent
	begin_program
	set_result 5
	invoke absent
	expect 5
	end_program
