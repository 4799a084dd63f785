	.include "../abi/portable.inc"
	begin_program
	value_of used
	end_program

	.section .data.used, "aw"
	define_word used, 1
	.section .data.unused, "aw"
	define_word unused, 2

	.section .about, "ao", %progbits, unused
	.ascii "dead"
	.section .about, "ao", %progbits, used
	.ascii "live"
