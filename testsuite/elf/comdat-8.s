	.include "../abi/portable.inc"
	.section .data.instance, "awG", %progbits, instance, comdat
	define_word instance, 8
	.section .extra, "awG", %progbits, instance, comdat
	.ascii "second"

	.text
	begin_program
	value_of instance
	expect 7
	end_program
