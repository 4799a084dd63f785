@ An object with relocations whose numbers lie beyond the ordinary ones: 160 and 255.
	.data
	.reloc	., R_ARM_IRELATIVE, resolver
	.word	0
	.reloc	., R_ARM_RBASE, resolver
	.word	0
