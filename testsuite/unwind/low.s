	.include "../abi/portable.inc"
	.include "frame.inc"
	.section .low, "ax"
	framed low, 0x10
	framed low_next, 0x20
