	.include "../abi/portable.inc"
	.hidden export_2
	.data
	.dc.a export_2
