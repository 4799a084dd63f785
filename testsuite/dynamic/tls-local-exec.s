	.include "../abi/portable.inc"
	begin_program
	tls_local_exec tls_second
	fetch_word 0
	expect 22
	tls_local_exec tls_first
	keep_result
	tls_local_exec tls_zero
	subtract_kept
	expect 64
	end_program
