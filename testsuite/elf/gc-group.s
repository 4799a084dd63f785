	.include "../abi/portable.inc"
	begin_program
	value_of used_member
	end_program

	.section .data.used, "awG", %progbits, group, comdat
	define_word used_member, 1
	.section .data.unused, "awG", %progbits, group, comdat
	define_word unused_member, 2
