/* The code of "callee" is at the start of .text, and has 36 bytes. */
	.include "../abi/portable.inc"
	constant_function callee, 7

	begin_program
	invoke callee
	expect 7
	ld 3, .Lentry@toc(2)
	end_program

	.section .toc, "aw"
.Lentry:
	.quad 1
