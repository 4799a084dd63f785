#name: XCOFF32 descriptors: a made one's relocations name its code and the anchor
#source: descriptor-made.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#xfail-linker: bfd: it writes section numbers as the relocations' symbol indices
#objdump: -r -j .data

# A later link needs them to find both.
#...
0+ R_POS +\.(bare|text).*
0*4 R_POS +(TOC|\.data).*
#pass
