	.include "../abi/portable.inc"
	.section .data.instance, "awG", %progbits, instance, comdat
	define_word instance, 7
	.section .extra, "awG", %progbits, instance, comdat
	.ascii "first"
