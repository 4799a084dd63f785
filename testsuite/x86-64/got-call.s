	.include "../abi/portable.inc"
	begin_program
	call *first@GOTPCREL(%rip)
	expect 1
	end_program
