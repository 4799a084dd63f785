#name: ARM iplt: a program without IFUNCs gets none of their sections
#source: callees.s
#source: interwork-arm-bl.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#readelf: -SW
#pins-linker: bfd: which empty sections it drops

#failif
#...
.* \.(iplt|igot|got|rel)\S* .*
#pass
