	.include "../abi/portable.inc"
	begin_program
	mov variable@GOTPCREL(%rip), %r9
	mov (%r9), %eax
	expect 11
	end_program
