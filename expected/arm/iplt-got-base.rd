# With no call and no other use of the address, the GOT entry itself is resolved by IRELATIVE.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
0004000c +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 41000300 .*
