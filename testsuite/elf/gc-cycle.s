	.include "../abi/portable.inc"
	begin_program
	value_of gc_1_used
	value_of gc_4_used
	end_program

	.data
	define_word gc_1_used, 1
	define_word gc_4_used, 4

	.section .data.ping, "aw"
	define_pointer gc_2_ping, gc_3_pong
	.section .data.pong, "aw"
	define_pointer gc_3_pong, gc_2_ping
