	.include "../abi/portable.inc"
	begin_program
	tls_initial_exec tls_second
	fetch_word 0
	expect 22
	end_program
