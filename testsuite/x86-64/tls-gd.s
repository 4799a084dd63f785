	.include "../abi/portable.inc"
	begin_program
	tls_general_dynamic counter
	fetch_word 0
	expect 22
	end_program
