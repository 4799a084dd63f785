	.include "../abi/portable.inc"
	begin_program
	li 2, 0
	li 12, 0
	bl callee@notoc
	expect 7
	end_program
