	.include "../abi/portable.inc"
	.globl _start
_start:
	pld 3, variable@got@pcrel

	.data
	define_word variable, 1
