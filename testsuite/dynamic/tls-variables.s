	.include "../abi/portable.inc"
	.section .tdata, "awT", %progbits
	define_word tls_first, 21
	define_word tls_second, 22

	.section .tbss, "awT", %nobits
	.balign 64
	define_word tls_zero, 0
