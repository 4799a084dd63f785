# Adds FILL bytes of TOC entries, all different.
	.include "abi.inc"

	.macro	entry
	.tc	filler\@[TC], \@
	.endm

	.toc
	.rept	FILL / WORD
	entry
	.endr
