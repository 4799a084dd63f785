#name: ARM iplt: -r keeps an IRELATIVE in its input
#source: iplt-input-irelative.s
#as: -march=armv7-a
#ld: -r
#readelf: -rW
#pins-linker: bfd: other linkers know only the static relocations

# A relocatable link applies nothing, and keeps each type.
Relocation section '\.rel\.data' .* contains 2 entr(y|ies):
 *Offset .*
00000000 +[0-9a-f]+ R_ARM_IRELATIVE +[^ ]+ +resolver
00000004 +[0-9a-f]+ R_ARM_RBASE +[^ ]+ +resolver
