# Has a static csect named mine, which holds VALUE, and an entry of that name for it.
	.include "abi.inc"

	.csect	mine[RW], 3
	.long	VALUE, 0

	.toc
Lmine:
	.tc	mine[TC], mine[RW]

	.csect	code[PR], 2
	load	3, Lmine(2)
