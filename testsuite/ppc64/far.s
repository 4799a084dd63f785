	.include "../abi/portable.inc"
	begin_program
	invoke far
	expect 7
	end_program

	.section .far, "ax"
	constant_function far, 7
