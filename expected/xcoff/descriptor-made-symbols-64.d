#name: XCOFF64 descriptors: a made one's relocations name its code and the anchor
#source: descriptor-made.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000
#xfail-linker: bfd: it writes section numbers as the relocations' symbol indices
#objdump: -r -j .data

# A later link needs them to find both.
#...
0+ R_POS_64 +\.(bare|text).*
0*8 R_POS_64 +(TOC|\.data).*
#pass
