# Makes a TOC of two unaligned XMC_TD variables, of FIRST and SECOND bytes. Its 8 bytes of code load
# the second's first byte, in the large code model.
	.include "object.inc"

	headers	8, 2, FIRST+SECOND, 0, 8
Ltext:
	.long	0x3c620000		# addis 3, 2, 0
	.long	0x88630000		# lbz 3, 0(3)
Ldata:
	.space	FIRST + SECOND

Ltext_relocations:
	relocation 2, 6, 15, R_TOCU
	relocation 6, 6, 15, R_TOCL
Ldata_relocations:

Lsymbols:
	symbol	Lcode, 0, 1, C_HIDEXT, 8, XTY_SD, XMC_PR
	symbol	Lanchor, 8, 2, C_HIDEXT, 0, XTY_SD, XMC_TC0, 0
	symbol	Lfirst, 8, 2, C_HIDEXT, FIRST, XTY_SD, XMC_TD, 0
	symbol	Lsecond, 8+FIRST, 2, C_HIDEXT, SECOND, XTY_SD, XMC_TD, 0

Lstrings:
	.vbyte	4, Lend - Lstrings
Lcode:
	.string	"code"
Lanchor:
	.string	"TOC"
Lfirst:
	.string	"first"
Lsecond:
	.string	"second"
Lend:
