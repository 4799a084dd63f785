	.include "../abi/portable.inc"
	begin_function caller
	bl elsewhere
	li 3, 0
	end_function caller
