	.include "../abi/portable.inc"
	.section .low, "ax"
	.cfi_startproc simple
	.cfi_def_cfa 1, 0
	.skip 8
	.cfi_def_cfa_offset 32
	.cfi_offset 3, -16
	.skip 0x400
	.cfi_restore 3
	.skip 8
	.cfi_endproc
