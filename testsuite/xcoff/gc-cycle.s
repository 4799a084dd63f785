# Has two variables that point to each other and that nothing else uses.
	.include "abi.inc"

	.globl	ping
	variable ping, pong

	.globl	pong
	variable pong, ping

	function main
	blr
