#name: XCOFF64 TOC: a program without one gets no anchor
#source: no-toc.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#nm: -n

# These are all the symbols.
0*10000000 T \.bare
0*10000000 t \.bare_code
0*20000000 D table
0*20000000 d table_data
