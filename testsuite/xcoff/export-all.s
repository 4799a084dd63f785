# Has a plain global, one whose name starts with an underscore, a hidden one and a static one.
	.include "abi.inc"

	.globl	plain
	variable plain, 1

	.globl	_reserved
	variable _reserved, 2

	.globl	concealed, hidden
	variable concealed, 3

	variable private, 4
