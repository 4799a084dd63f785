#name: ARM iplt: debugging information gets the resolver, and makes no entry
#source: iplt-debug-only.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#readelf: -rW -x .debug_addr
#pins-linker: bfd: the layout of .iplt and .got

There are no relocations in this file\.
# The resolver follows the one instruction of _start. The second word is 0x30000 - 4, and not a PLT
# entry.
Hex dump of section '\.debug_addr':
 +0x00000000 04000300 fcff0200  .*
