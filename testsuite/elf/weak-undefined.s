	.include "../abi/portable.inc"
	.weak chosen
	begin_program
	address_of chosen
	expect 0
	address_near pointer
	fetch_pointer
	expect 0
	end_program

	.data
	define_pointer pointer, chosen
