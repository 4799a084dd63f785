/* The entries are numbers, which the program reads back in order. */
	.include "../abi/portable.inc"
	begin_program
	address_of __init_array_start
	fetch_word 0
	expect 1
	address_of __init_array_start
	fetch_word 8
	expect 2
	address_of __init_array_start
	fetch_word 16
	expect 3
	end_program

	.section .init_array, "aw"
	.4byte 3, 3
	.section .init_array.1000, "aw"
	.4byte 2, 2
	.section .init_array.200, "aw"
	.4byte 1, 1
