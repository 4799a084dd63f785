/* Passes when the function "chosen" returns 7. */
	.include "../abi/portable.inc"
	begin_program
	invoke chosen
	expect 7
	end_program
