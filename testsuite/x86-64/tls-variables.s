/* A block of 16 bytes, which ends at the thread pointer: "counter" is at -12. */
	.include "../abi/portable.inc"
	.section .tdata, "awT", @progbits
	.balign 16
	.long 0
	define_word counter, 22
	.long 0, 0
