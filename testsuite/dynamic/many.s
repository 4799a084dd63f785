/* Calls each of 300 functions, so the loader looks each up in the library's hash table. */
	.include "../abi/portable.inc"
	begin_program
	.irp high, 1, 2, 3
	.irp middle, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	.irp low, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
	invoke number_\high\middle\low
	.set .Lchecks, 0
	expect \high\middle\low
	.endr
	.endr
	.endr
	end_program
