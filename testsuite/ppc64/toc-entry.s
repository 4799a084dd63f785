	.include "../abi/portable.inc"
	begin_program
	ld 3, .Lentry@toc(2)
	expect 0x10400000
	end_program

	.section .toc, "aw"
	.balign 8
.Lentry:
	.quad variable
