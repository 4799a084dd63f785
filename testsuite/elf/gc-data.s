	.include "../abi/portable.inc"
	begin_program
	address_of gc_1_table
	fetch_pointer
	invoke_result
	expect 3
	end_program

	.section .data.table, "aw"
	define_pointer gc_1_table, gc_3_in_table

	.section .data.unused, "aw"
	define_word gc_2_unused, 2

	.section .text.in_table, "ax"
	constant_function gc_3_in_table, 3
