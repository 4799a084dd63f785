# The slot has an IRELATIVE relocation with no symbol, and holds the address of add3's resolver.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
00040000 +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 00000300  .*
