#name: ARM iplt: mapping symbols mark local IFUNCs' entries and stubs
#source: iplt-mapping.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#nm: -n --special-syms
#pins-linker: bfd: the layout of .iplt and .got

# $a and $t mark each change of state, and no more. The first entry has 12 bytes, the Thumb stub 4,
# and the third entry goes on in ARM state.
#...
00020000 t \$a
0002000c t \$t
00020010 t \$a
00030000 .*
#pass
