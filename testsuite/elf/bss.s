	.include "../abi/portable.inc"
	begin_program
	value_of initialised
	expect -1
	value_of first
	expect 0
	value_of last
	expect 0
	address_of last
	store_word 5
	value_of last
	expect 5
	end_program

	.data
	define_word initialised, -1

	.bss
	define_word first, 0
	.skip 0x30000
	define_word last, 0

/* What follows .data in the file must not show through. */
	.section .filler, ""
	.fill 256, 1, 0xff
