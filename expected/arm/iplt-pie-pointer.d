#name: ARM iplt: a pointer in a PIE is resolved in place
#source: ifuncs.s
#source: iplt-pie-pointer.s
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.dynamic=0x3f000 -Tdata=0x50000
#readelf: -rW -x .data
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got

# The pointer needs a dynamic relocation in any case, so it gets IRELATIVE and holds the resolver.
#...
00050000 +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.data':
 +0x00050000 41000300 .{8}  .*
