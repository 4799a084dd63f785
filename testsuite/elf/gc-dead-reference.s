	.include "../abi/portable.inc"
	.section .data.dead, "aw"
	define_pointer dead, defined_nowhere
