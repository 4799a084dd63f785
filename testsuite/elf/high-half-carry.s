	.include "../abi/portable.inc"
	begin_program
	address_absolute variable
	expect 0x1234fff8
	address_near variable
	expect 0x1234fff8
	fetch_word 0
	expect 99
	end_program

	.section .far, "aw"
	.skip 0xfff8
	define_word variable, 99
