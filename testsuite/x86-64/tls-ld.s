	.include "../abi/portable.inc"
	begin_program
	lea counter@tlsld(%rip), %rdi
	call __tls_get_addr@PLT
	mov counter@dtpoff(%rax), %eax
	expect 22
	end_program
