# The slot holds 0x30040 + 1: without bit 0 the start-up code would run the resolver as ARM code.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
00040000 +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 41000300  .*
