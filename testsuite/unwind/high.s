	.include "../abi/portable.inc"
	.include "frame.inc"
	.section .high, "ax"
	framed high, 0x30
