	.include "../abi/portable.inc"
	begin_program
	addis 9, 2, .Lentry@toc@ha
	ld 3, .Lentry@toc@l(9)
	expect 1234
	end_program

	.section .toc, "aw"
	.balign 8
.Lentry:
	.quad 1234
