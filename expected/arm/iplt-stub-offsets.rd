# Each slot has a relocation, in any order, and its own resolver. Those are 16 bytes apart.
#...
Relocation section .* contains 3 entr(y|ies):
 *Offset .*
0004000[048] +000000a0 R_ARM_IRELATIVE *
0004000[048] +000000a0 R_ARM_IRELATIVE *
0004000[048] +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 00000300 10000300 20000300  .*
