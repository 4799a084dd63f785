#name: ARM iplt: the sections are read-only, aligned and no larger than one entry
#source: ifuncs.s
#source: iplt-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#readelf: -SW
#pins-linker: bfd: the layout of .iplt and .got

# One relocation of 8 bytes, one entry of 12, and one slot of 4. Only the slot is written at run
# time.
#...
.* \.rel\.dyn +REL +[0-9a-f]+ [0-9a-f]+ 000008 08 +AI? +\d+ +\d+ +4
#...
.* \.iplt +PROGBITS +[0-9a-f]+ [0-9a-f]+ 00000c 0[04] +AX +0 +0 +4
#...
.* \.got +PROGBITS +[0-9a-f]+ [0-9a-f]+ 000004 0[04] +WA +0 +0 +4
#pass
