	.include "../abi/portable.inc"
	begin_function constructor, local
	address_of state
	store_word 9
	end_function constructor

	.section .init_array, "aw"
	.balign 4
	.dc.a constructor

	.data
	define_word state, 0
