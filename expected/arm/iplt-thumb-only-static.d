#name: ARM iplt: a static ARMv7-M program calls an IFUNC
#source: iplt-thumb-only.s
#source: start.s
#as: -march=armv7-m
#ld: -static
#run-status: 8
#xfail-linker: bfd: the 16-byte entry gets 12 bytes of room and is cut short

# A Thumb-2 entry is longer than an ARM one, with or without dynamic sections.
