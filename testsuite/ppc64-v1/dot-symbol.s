	.include "../abi/portable.inc"
	begin_program
	bl .callee
	nop
	expect 7
	end_program
