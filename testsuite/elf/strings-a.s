	.include "../abi/portable.inc"
	.section .rodata.str1.1, "aMS", %progbits, 1
	.asciz "only in a"
.Lcommon:
	.asciz "AAAABBBB"

	.data
	define_pointer string_a, .Lcommon
