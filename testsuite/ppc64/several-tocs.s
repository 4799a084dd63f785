/* Each of two objects has 48 KiB of small-model TOC, so one r2 cannot serve both. */
	.include "../abi/portable.inc"
	begin_program
	invoke other_toc
	expect 2
	ld 3, .Lentry@toc(2)
	expect 1
	end_program

	.section .toc, "aw"
	.balign 8
	.skip 0xc000 - 8
.Lentry:
	.quad 1
