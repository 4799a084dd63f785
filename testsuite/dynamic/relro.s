	.include "../abi/portable.inc"
	.section .data.rel.ro, "aw"
	define_pointer constant, variable

	.data
	define_word variable, 1
