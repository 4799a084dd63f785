	.include "../abi/portable.inc"
	begin_program
	addis 3, 2, variable@got@ha
	ld 3, variable@got@l(3)
	fetch_word 0
	expect 11
	end_program
