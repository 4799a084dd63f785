	.include "../abi/portable.inc"
	begin_program
	.byte 0x66
	lea counter@tlsgd(%rip), %rdi
	.byte 0x66, 0x48
	call *__tls_get_addr@GOTPCREL(%rip)
	fetch_word 0
	expect 22
	end_program
