# The code .raw loads from one TOC entry with each of the five TOC-relative relocation types. The
# entry is named two and points to the external two. --defsym changes any of the fields below.
	.include "object.inc"

	.macro	default name, value
	.ifndef	\name
	.set	\name, \value
	.endif
	.endm

# The symbols' indices are 0 for .raw, 2 for the anchor, 4 for the entry and 6 for the external.
	default	ANCHOR_CLASS, C_HIDEXT
	default	ANCHOR_SIZE, 0
	default	ENTRY_CLASS, C_HIDEXT
	default	ENTRY_SIZE, WORD
	default	ENTRY_TYPE, R_POS
	default	ENTRY_BITS, 8 * WORD
	default	ENTRY_TARGET, 6
	default	LOAD_TARGET, 4

	.set	TEXT_SIZE, 24
	headers	TEXT_SIZE, 5, ENTRY_SIZE, 1, 8
Ltext:
	.rept	5
	.vbyte	4, 0x80a20000 + 0x68000000 * (WORD / 8)	# lwz or ld 5, 0(2)
	.endr
	.vbyte	4, BLR
Ldata:
	.fill	ENTRY_SIZE, 1, 0

Ltext_relocations:
	relocation 2, LOAD_TARGET, SIGNED+15, R_TOC
	relocation 6, LOAD_TARGET, SIGNED+15, R_TRL
	relocation 10, LOAD_TARGET, SIGNED+15, R_TRLA
	relocation 14, LOAD_TARGET, SIGNED+15, R_GL
	relocation 18, LOAD_TARGET, SIGNED+15, R_TCL
Ldata_relocations:
	relocation TEXT_SIZE, ENTRY_TARGET, ENTRY_BITS-1, ENTRY_TYPE

Lsymbols:
	symbol	Lraw, 0, 1, C_EXT, TEXT_SIZE, XTY_SD, XMC_PR
	symbol	Lanchor, TEXT_SIZE, 2, ANCHOR_CLASS, ANCHOR_SIZE, XTY_SD, XMC_TC0
	symbol	Ltwo, TEXT_SIZE, 2, ENTRY_CLASS, ENTRY_SIZE, XTY_SD, XMC_TC
	symbol	Ltwo, 0, 0, C_EXT, 0, XTY_ER, XMC_UA

Lstrings:
	.vbyte	4, Lend - Lstrings
Lraw:
	.string	".raw"
Lanchor:
	.string	"TOC"
Ltwo:
	.string	"two"
Lend:
