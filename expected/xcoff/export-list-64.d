#name: XCOFF64 exports: only the listed symbols
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -bnoentry -bE:$srcdir/$subdir/two.exp -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# The loader section has two and not one.
0*20000000 D two
