	.include "../abi/portable.inc"
	begin_program
	ld 3, .Lfar@toc(2)
	end_program

	.section .toc, "aw"
	.balign 8
	.skip 0x10000
.Lfar:
	.quad 1234
