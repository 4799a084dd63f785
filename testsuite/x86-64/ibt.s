/* GNU_PROPERTY_X86_FEATURE_1_AND, with the bits in FEATURES: 1 is IBT and 2 is SHSTK. */
	.include "../abi/portable.inc"
	.section .note.gnu.property, "a", @note
	.balign 8
	.long 4, 16, 5
	.asciz "GNU"
	.long 0xc0000002, 4, FEATURES, 0
