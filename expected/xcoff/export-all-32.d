#name: XCOFF32 exports: -bexpall leaves out reserved, hidden and static names
#source: export-all.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bnoentry -bexpall -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# Of four variables, only plain is exported.
0*20000000 D plain
