	.include "../abi/portable.inc"
	begin_program
	address_of __start_registry
	keep_result
	fetch_word 4
	expect 20
	address_of __stop_registry
	subtract_kept
	expect 12
	end_program

	.section registry, "aw"
	.balign 4
	.4byte 10
