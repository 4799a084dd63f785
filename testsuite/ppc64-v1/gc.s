	.include "../abi/portable.inc"
	.section .text.unused, "ax"
	constant_function unused, 1

	.section .text.used, "ax"
	constant_function used, 7

	.text
	begin_program
	address_of used
	invoke_result
	expect 7
	end_program
