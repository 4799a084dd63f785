	.include "../abi/portable.inc"
	begin_function other_toc
	ld 3, .Lentry@toc(2)
	end_function other_toc

	.section .toc, "aw"
	.balign 8
	.skip 0xc000 - 8
.Lentry:
	.quad 2
