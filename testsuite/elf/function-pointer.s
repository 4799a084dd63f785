	.include "../abi/portable.inc"
	begin_program
	address_near pointer
	fetch_pointer
	invoke_result
	expect 7
	end_program

	.data
	define_pointer pointer, chosen
