	.include "../abi/portable.inc"
	begin_program
	ld 3, .Lused@toc(2)
	expect 0x22222222
	end_program

	.section .text.unused, "ax"
	ld 3, .Lunused@toc(2)

	.section .toc, "aw"
	.balign 8
.Lunused:
	.quad 0x1111111111111111
.Lused:
	.quad 0x2222222222222222
