	.include "../abi/portable.inc"
	begin_program
	expect -1
	end_program

/* Nothing is set up at this entry, so it only exits. */
	begin_function other_entry
	end_program
	end_function other_entry
