	.include "../abi/portable.inc"
	begin_function read_tls
	tls_general_dynamic tls_second
	fetch_word 0
	end_function read_tls
