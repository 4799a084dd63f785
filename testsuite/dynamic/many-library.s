	.include "../abi/portable.inc"
	.irp high, 1, 2, 3
	.irp middle, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	.irp low, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	constant_function number_\high\middle\low, \high\middle\low
	.endr
	.endr
	.endr
