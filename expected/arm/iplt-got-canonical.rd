# Only the slot is relocated. The GOT entry after it is the constant address of the .iplt entry.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
0004000c +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 41000300 .*
 +0x00040010 00000200  .*
