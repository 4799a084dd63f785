	.include "../abi/portable.inc"
	.section .gnu.warning.chosen
	.asciz "chosen is going away"
