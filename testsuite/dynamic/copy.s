	.include "../abi/portable.inc"
	begin_program
	address_absolute library_variable
	fetch_word 0
	expect 11
	address_absolute library_variable
	store_word 12
	invoke read_variable
	expect 12
	end_program
