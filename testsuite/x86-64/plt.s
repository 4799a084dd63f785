	.include "../abi/portable.inc"
	begin_program
	call first@PLT
	expect 1
	end_program
