#name: ARM iplt: a GOT entry in a PIE
#source: ifuncs.s
#source: iplt-got-pc.s
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie --no-dynamic-linker --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 --section-start=.dynamic=0x3f000
#readelf: -rW -x .got
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The entry, after the three reserved words, gets IRELATIVE. With RELATIVE the program would call
# the resolver.
#...
0004000c +000000a0 R_ARM_IRELATIVE *
#...
Hex dump of section '\.got':
 +0x00040000 .{8} .{8} .{8} 00000300 .*
