#name: ARM iplt: a called IFUNC's symbol stays the resolver
#source: ifuncs.s
#source: iplt-symbols.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 -Tdata=0x50000
#readelf: -sW
#pins-linker: bfd: the layout of .iplt and .got

# Only functions and IFUNCs have a Thumb bit.
#...
 *\d+: 00050001 +\d+ OBJECT +LOCAL +DEFAULT +\d+ odd_object
 *\d+: 00050003 +\d+ NOTYPE +LOCAL +DEFAULT +\d+ odd_label
#...
 *\d+: 00030041 +\d+ IFUNC +GLOBAL +DEFAULT +\d+ add10
#pass
