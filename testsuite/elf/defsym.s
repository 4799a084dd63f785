	.include "../abi/portable.inc"
	begin_program
	address_near pointer
	fetch_pointer
	expect 0x12345
	end_program

	.data
	define_pointer pointer, number
