	.include "../abi/portable.inc"
	.include "frame.inc"
	.section .high, "axG", %progbits, inline, comdat
	framed inline, 0x40
	.section .low, "ax"
	framed low, 0x10
