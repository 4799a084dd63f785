#name: ARM iplt: an unused IFUNC costs nothing
#source: ifuncs.s
#source: iplt-unused.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#readelf: -r
#run-status: 9
#pins-linker: bfd: no entry for an unused IFUNC

# Two IFUNCs are defined and neither is referred to, so nothing is relocated. The run shows that the
# start-up code finds an empty table.
There are no relocations in this file\.
