	.include "../abi/portable.inc"
	begin_program
	addis 3, 2, .Lfar@toc@ha
	ld 3, .Lfar@toc@l(3)
	expect 1234
	end_program

	.section .toc, "aw"
	.balign 8
	.skip 0x20000
.Lfar:
	.quad 1234
