#name: XCOFF64 TOC: the anchor is collected with the last use of it
#source: no-toc.s
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e table -Ttext=0x10000000 -Tdata=0x20000000
#nm: -n

# These are all the symbols.
0*20000000 D table
0*20000000 d table_data
