#name: ARM iplt: a library with an IFUNC gets no section for copied variables
#source: iplt-far.s
#as: -march=armv7-a
#ld: -shared
#readelf: -SW
#pins-linker: bfd: which empty sections it drops

#failif
#...
.* \.(dynbss|bss|data\.rel\.ro) .*
#pass
