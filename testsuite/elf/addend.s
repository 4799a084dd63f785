	.include "../abi/portable.inc"
	begin_program
	address_near after
	fetch_pointer
	fetch_word 0
	expect 3
	address_near before
	fetch_pointer
	fetch_word 0
	expect 1
	end_program

	.data
	.4byte 1
	define_word middle, 2
	.4byte 3
	define_pointer after, (middle+4)
	define_pointer before, (middle-4)
