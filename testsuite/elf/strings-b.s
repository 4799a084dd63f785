	.include "../abi/portable.inc"
	begin_program
	address_of string_a
	fetch_pointer
	keep_result
	address_of string_b
	fetch_pointer
	subtract_kept
	expect 0
	address_of inside_b
	fetch_pointer
	subtract_kept
	expect 4
	end_program

	.section .rodata.str1.1, "aMS", %progbits, 1
.Lcommon:
	.ascii "AAAA"
.Linside:
	.asciz "BBBB"

	.data
	define_pointer string_b, .Lcommon
	define_pointer inside_b, .Linside
