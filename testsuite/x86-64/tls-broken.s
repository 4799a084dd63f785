/* The call that must follow is missing. */
	.include "../abi/portable.inc"
	begin_program
	lea counter@tlsgd(%rip), %rdi
	end_program
