	.include "../abi/portable.inc"
	begin_program
	call tail
	expect 1
	end_program
tail:
	jmp *first@GOTPCREL(%rip)
