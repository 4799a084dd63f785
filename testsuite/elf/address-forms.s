	.include "../abi/portable.inc"
	begin_program
	address_of variable
	keep_result
	fetch_word 0
	expect 0x12345678
	address_near variable
	subtract_kept
	expect 0
	address_absolute variable
	subtract_kept
	expect 0
	address_near pointer
	fetch_pointer
	subtract_kept
	expect 0
	end_program

	.data
	define_word variable, 0x12345678
	define_pointer pointer, variable
