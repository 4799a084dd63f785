# Adds FILL bytes of TOC entries for the large code model (XMC_TE), all different.
	.include "abi.inc"

	.macro	entry
	.tc	filler\@[TE], \@
	.endm

	.toc
	.rept	FILL / WORD
	entry
	.endr
