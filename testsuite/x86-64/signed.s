	.include "../abi/portable.inc"
	begin_program
	mov $number, %rax
	end_program
