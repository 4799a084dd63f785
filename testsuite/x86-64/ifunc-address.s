	.include "../abi/portable.inc"
	begin_program
	address_absolute selected
	keep_result
	invoke_result
	expect 7
	address_near pointer
	fetch_pointer
	subtract_kept
	expect 0
	address_of selected
	subtract_kept
	expect 0
	end_program

	.data
	define_pointer pointer, selected
