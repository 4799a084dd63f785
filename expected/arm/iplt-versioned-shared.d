#name: ARM iplt: a library binds a bare name to the default version
#source: iplt-versioned-user.s --defsym PIC=1
#source: iplt-versioned.s
#as: -march=armv7-a
#ld: -shared --version-script $srcdir/$subdir/iplt-versioned.ver --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000 -Tdata=0x50000
#readelf: -rW --dyn-syms
#pins-linker: bfd: the layout of .iplt and .got

# The symbol can be preempted, so both uses name it.
Relocation section '\.rel\.dyn' .* contains 1 entr(y|ies):
 *Offset .*
00050000 +[0-9a-f]+ R_ARM_ABS32 +[^ ]+ +pick@@V2
Relocation section '\.rel\.plt' .* contains 1 entr(y|ies):
 *Offset .*
0004000c +[0-9a-f]+ R_ARM_JUMP_SLOT +[^ ]+ +pick@@V2
# It is exported as an IFUNC, with the second resolver: 0x20 bytes for the user's code and padding,
# and 0x20 for the first version.
#...
 *\d+: 00030040 +\d+ IFUNC +GLOBAL +DEFAULT +\d+ pick@@V2
#pass
