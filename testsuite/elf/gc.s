/* The names sort together, so a line missing from nm's list shows a dropped section. */
	.include "../abi/portable.inc"
	begin_program
	invoke gc_1_called
	expect 3
	end_program

	.section .text.called, "ax"
	begin_function gc_1_called
	invoke gc_3_called_in_turn
	end_function gc_1_called

	.section .text.unused, "ax"
	constant_function gc_2_unused, 2

	.section .text.in_turn, "ax"
	constant_function gc_3_called_in_turn, 3
