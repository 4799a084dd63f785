	.include "../abi/portable.inc"
	begin_program
	addis 3, 2, odd@toc@ha
	ld 3, odd@toc@l(3)
	end_program

	.data
	.balign 8
	.byte 0
odd:
	.quad 0
