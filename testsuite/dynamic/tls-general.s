	.include "../abi/portable.inc"
	begin_program
	invoke read_tls
	expect 22
	tls_initial_exec tls_second
	store_word 23
	invoke read_tls
	expect 23
	end_program
