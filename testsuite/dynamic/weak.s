	.include "../abi/portable.inc"
	.weak library_variable, absent
	begin_program
	address_of absent
	expect 0
	value_of library_variable
	expect 11
	end_program
