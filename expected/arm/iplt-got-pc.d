#name: ARM iplt: a GOT entry relative to pc
#source: ifuncs.s
#source: iplt-got-pc.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-got-pc.rd readelf -rW -x .got
#run-status: 3
#pins-linker: bfd: the layout of .iplt and .got

# The entry follows the GOT's three reserved words, and the word is 0x4000c - (0x30104 + 8).
#...
 *3010c:\s+0000ff00\s+\.word\s+0x0000ff00
#pass
