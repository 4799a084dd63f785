	.include "../abi/portable.inc"
	begin_program
	address_near greeting
	write_result 13
	end_program

	.section .rodata
	.balign 4
greeting:
	.ascii "hello, world\n"
