# Has an entry for a name that is too long for a symbol, and so is in the string table.
	.include "abi.inc"

	.toc
Lentry:
	.tc	a_rather_long_name[TC], a_rather_long_name

	.csect	code[PR], 2
	load	3, Lentry(2)
