#name: ARM iplt: -r keeps the call and makes no entry
#source: ifuncs.s
#source: iplt-arm-bl.s
#as: -march=armv7-a
#ld: -r
#readelf: -rW

# A partial link leaves the relocation against the IFUNC, moved by the 0x100 bytes of ifuncs.s. It
# is the only one, so no IRELATIVE was made.
#...
Relocation section '\.rel\.text' .* contains 1 entry:
 *Offset .*
00000104 +[0-9a-f]+ R_ARM_CALL +add3\(\) +add3
