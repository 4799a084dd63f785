	.include "../abi/portable.inc"
	begin_program
	mov $number, %eax
	end_program
