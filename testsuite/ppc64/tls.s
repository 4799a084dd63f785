	.include "../abi/portable.inc"
	begin_program
	tls_general_dynamic counter
	fetch_word 0
	expect 22
	end_program

	.section .tdata, "awT", @progbits
	.long 0
	define_word counter, 22
