	.include "../abi/portable.inc"
	begin_program
	lea counter@tlsdesc(%rip), %rax
	call *counter@tlscall(%rax)
	mov %fs:(%rax), %eax
	expect 22
	end_program
