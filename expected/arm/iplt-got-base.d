#name: ARM iplt: a GOT entry relative to the GOT base
#source: ifuncs.s
#source: iplt-got-base.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#objdump: -d
#also-dump: iplt-got-base.rd readelf -rW -x .got
#run-status: 10
#pins-linker: bfd: the layout of .iplt and .got
#xfail-linker: lld: R_ARM_GOT_BREL gives -4 for an IFUNC, which has no entry in the GOT proper

# The first word is 0x40000 - (0x30108 + 8). The entry follows the GOT's three reserved words, at
# offset 12.
#...
 *3011c:\s+0000fef0\s+\.word\s+0x0000fef0
 *30120:\s+0000000c\s+\.word\s+0x0000000c
#pass
