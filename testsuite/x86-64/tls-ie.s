	.include "../abi/portable.inc"
	begin_program
	mov counter@gottpoff(%rip), %r12
	mov %fs:(%r12), %eax
	expect 22
	end_program
