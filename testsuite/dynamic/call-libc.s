	.include "../abi/portable.inc"
	begin_program
	set_result 1
	invoke sched_yield
	expect 0
	end_program
