	.include "../abi/portable.inc"
	begin_program
	value_of library_variable
	expect 11
	address_of library_variable
	store_word 12
	invoke read_variable
	expect 12
	end_program
