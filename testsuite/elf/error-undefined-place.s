	.include "../abi/portable.inc"
	.section .table, "aw"
	.skip 0x18
	.dc.a absent
