	.include "../abi/portable.inc"
	begin_program
	addis 3, 2, .Lentry@toc@ha
	ld 3, .Lentry@toc@l(3)
	fetch_word 0
	expect 11
	end_program

	.section .toc, "aw"
	.balign 8
.Lentry:
	.quad variable

	.data
	define_word variable, 11
