# Macros that spell out an object file field by field, for the symbols and relocations that gas will
# not write. "objcopy -O binary -j .data" then makes the file.
#
# The source labels the file's parts: Ltext, Ldata, Ltext_relocations, Ldata_relocations, Lsymbols,
# and Lstrings, which starts with its own length.
	.set	C_EXT, 2
	.set	C_HIDEXT, 107
	.set	XTY_ER, 0
	.set	XTY_SD, 1
	.set	XTY_CM, 3
	.set	XMC_PR, 0
	.set	XMC_TC, 3
	.set	XMC_UA, 4
	.set	XMC_TC0, 15
	.set	XMC_TD, 16
	.set	R_POS, 0x00
	.set	R_TOC, 0x03
	.set	R_TRL, 0x04
	.set	R_GL, 0x05
	.set	R_TCL, 0x06
	.set	R_TRLA, 0x13
	.set	R_TOCU, 0x30
	.set	R_TOCL, 0x31
	.set	SIGNED, 0x80
	.set	BLR, 0x4e800020

	.macro	address value
	.vbyte	WORD, \value
	.endm

	.macro	section_header name, start, size, contents, relocations, count, flags
	.byte	"\name"
	.fill	3, 1, 0
	address	\start
	address	\start
	address	\size
	address	\contents - Lfile
	address	\relocations - Lfile
	address	0
	.vbyte	WORD / 2, \count
	.vbyte	WORD / 2, 0
	.vbyte	4, \flags
	.fill	WORD - 4, 1, 0
	.endm

	.macro	relocation place, symbol, size, type
	address	\place
	.vbyte	4, \symbol
	.byte	\size, \type
	.endm

# A symbol and its csect auxiliary entry.
	.macro	symbol name, value, section, class, length, type, mapping, align=2
	.if	WORD == 8
	address	\value
	.vbyte	4, \name - Lstrings
	.else
	.vbyte	4, 0
	.vbyte	4, \name - Lstrings
	address	\value
	.endif
	.vbyte	2, \section
	.vbyte	2, 0
	.byte	\class, 1
	.vbyte	4, \length
	.fill	6, 1, 0
	.byte	\align << 3 | \type, \mapping
	.fill	5, 1, 0
	.byte	251 * (WORD / 8)		# x_auxtype, which only XCOFF64 has
	.endm

# The headers of a file whose .data follows its .text. Each symbol counts twice, with its auxiliary.
	.macro	headers text_size, text_relocations, data_size, data_relocations, symbols
	.csect	file[RW], 0
Lfile:
	.if	WORD == 8
	.vbyte	2, 0x1f7		# f_magic
	.else
	.vbyte	2, 0x1df
	.endif
	.vbyte	2, 2			# f_nscns
	.vbyte	4, 0			# f_timdat
	address	Lsymbols-Lfile
	.if	WORD == 8
	.long	0, \symbols		# f_opthdr and f_flags, f_nsyms
	.else
	.long	\symbols, 0
	.endif
	section_header .text, 0, \text_size, Ltext, Ltext_relocations, \text_relocations, 0x20
	section_header .data, \text_size, \data_size, Ldata, Ldata_relocations, \data_relocations, 0x40
	.endm
