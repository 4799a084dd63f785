	.include "../abi/portable.inc"
	begin_program
	address_near variable
	keep_result
	address_near pointer
	fetch_pointer
	subtract_kept
	expect 4
	address_near second_pointer
	fetch_pointer
	subtract_kept
	expect 8
	address_near distant_pointer
	fetch_pointer
	subtract_kept
	expect 12
	end_program

	.data
	define_word variable, 1, local
	define_pointer pointer, (variable+4)
	define_pointer second_pointer, (variable+8)
	.skip 0x400
	define_pointer distant_pointer, (variable+12)
