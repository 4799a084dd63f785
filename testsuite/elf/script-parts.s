/* Sections of known sizes, for the linker scripts. */
	.include "../abi/portable.inc"
	.section .part.b, "aw"
	define_word part_b, 0x42424242
	.section .part.c, "aw"
	define_word part_c, 0x43434343
	.section .part.a, "aw"
	define_word part_a, 0x41414141
