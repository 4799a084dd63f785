	.include "../abi/portable.inc"
	.include "frame.inc"
	.section .low, "ax"
	framed handler, 0x10, .cfi_signal_frame
