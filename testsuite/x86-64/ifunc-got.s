	.include "../abi/portable.inc"
	begin_program
	call *selected@GOTPCREL(%rip)
	expect 7
	end_program
