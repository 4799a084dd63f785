# Reaches a function only through the TOC, a pointer in data and its descriptor. A like chain that
# starts at dead_table is not used.
	.include "abi.inc"

	.globl	dead_table
	variable dead_table, dead

	.globl	table
	variable table, live

	.toc
Ltable:
	.tc	table[TC], table

	function main
	load	3, Ltable(2)
	blr

	function dead
	trap

	function live
	blr
