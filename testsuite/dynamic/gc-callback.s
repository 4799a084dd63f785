	.include "../abi/portable.inc"
	begin_program
	invoke call_back
	expect 5
	end_program

	.section .text.callback, "ax"
	constant_function callback, 5
