	.include "../abi/portable.inc"
	.cfi_startproc
	ret
	.cfi_endproc
