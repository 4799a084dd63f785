	.include "../abi/portable.inc"
	.section .low, "ax"
	.globl low
low:
	.cfi_startproc simple
	.cfi_lsda 0x1b, live_table
	.skip 0x10
	.cfi_endproc

	.section .high, "ax"
	.cfi_startproc simple
	.cfi_lsda 0x1b, dead_table
	.skip 0x10
	.cfi_endproc

	.section .rodata.live, "a"
	define_word live_table, 1
	.section .rodata.dead, "a"
	define_word dead_table, 2
