#name: ARM iplt: a bare name gets the entry of the default version
#source: iplt-versioned-user.s
#source: iplt-versioned.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 -Tdata=0x50000
#run-status: 20
#readelf: -rW -x .iplt -x .got -x .data
#pins-linker: bfd: the layout of .iplt and .got

# One entry serves both uses, after the Thumb stub that the branch needs: its slot 0x40000 is
# (0x20004 + 8) + 0x0 + 0x1f000 + 0xff4. The user's 0x14 bytes come first in .text, so the versions
# start at 0x30020 and the default one is 0x30040.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00040000 +[0-9a-f]+ R_ARM_IRELATIVE *
Hex dump of section '\.iplt':
 +0x00020000 7847.{4} 00c68fe2 1fca8ce2 f4ffbce5 .*
Hex dump of section '\.got':
 +0x00040000 40000300  .*
# The pointer is to the ARM entry.
Hex dump of section '\.data':
 +0x00050000 04000200  .*
