	.include "../abi/portable.inc"
	.include "frame.inc"
	.section .high, "axG", %progbits, inline, comdat
	framed inline, 0x30
