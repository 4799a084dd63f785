#name: ARM iplt: a preemptible IFUNC's mapping symbols are in .plt
#source: ifuncs.s
#source: iplt-thumb-b.s
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#nm: -n --special-syms
#pins-linker: bfd: the layout of .iplt and .got

# The PLT's header is four instructions and a word. Then come the Thumb stub and the entry. There is
# no .iplt.
#...
00018000 t \$a
00018010 t \$d
00018014 t \$t
00018018 t \$a
00030000 .*
#pass
