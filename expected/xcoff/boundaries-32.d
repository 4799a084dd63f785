#name: XCOFF32 layout: csects named _text, _etext and the like go to the edges
#source: boundaries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -n

# There are 8 bytes of code, 16 of data and 8 of zeros.
0*10000000 t _text
0*10000000 t code
0*10000008 t _etext
0*20000000 d _data
0*20000000 d early
0*20000008 d _early
0*20000010 d _edata
0*20000010 b extra
0*20000018 b _end
0*20000018 b end
