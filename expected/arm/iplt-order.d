#name: ARM iplt: relocations that run a resolver come last
#source: iplt-order.s
#as: -march=armv7-a
#ld: -shared -Tdata=0x50000
#readelf: -rW
#pins-linker: bfd: the order of dynamic relocations

# A resolver may read any other pointer. Binding a name that is an IFUNC runs one too.
Relocation section '\.rel\.dyn' .* contains 4 entr(y|ies):
 *Offset .*
0005000c +[0-9a-f]+ R_ARM_RELATIVE *
00050008 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +variable
00050000 +[0-9a-f]+ R_ARM_IRELATIVE *
00050004 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +exported
