# Keeps variables in the TOC itself (XMC_TD), and takes their addresses: a static, a global and a
# common one. Any other static named _text would be moved to the start of .text.
	.include "object.inc"

	headers	16, 3, 16, 0, 12
Ltext:
	.long	0x38820000, 0x38a20000, 0x38c20000, BLR		# addi 4, 5 and 6 from r2
Ldata:
	.long	0x33, 0, 0x44, 0

Ltext_relocations:
	relocation 2, 4, SIGNED+15, R_TOC
	relocation 6, 6, SIGNED+15, R_TOC
	relocation 10, 8, SIGNED+15, R_TOC
Ldata_relocations:

Lsymbols:
	symbol	Lcode, 0, 1, C_HIDEXT, 16, XTY_SD, XMC_PR
	symbol	Lanchor, 16, 2, C_HIDEXT, 0, XTY_SD, XMC_TC0
	symbol	Lprivate, 16, 2, C_HIDEXT, 8, XTY_SD, XMC_TD, 3
	symbol	Lpublic, 24, 2, C_EXT, 8, XTY_SD, XMC_TD, 3
	symbol	Lshared, 32, 2, C_EXT, 8, XTY_CM, XMC_TD, 3
	symbol	Lordinary, 40, 2, C_EXT, 8, XTY_CM, XMC_UA, 3

Lstrings:
	.vbyte	4, Lend - Lstrings
Lcode:
	.string	"code"
Lanchor:
	.string	"TOC"
Lprivate:
	.string	"_text"
Lpublic:
	.string	"public"
Lshared:
	.string	"shared"
Lordinary:
	.string	"ordinary"
Lend:
