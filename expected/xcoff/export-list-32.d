#name: XCOFF32 exports: only the listed symbols
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bnoentry -bE:$srcdir/$subdir/two.exp -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# The loader section has two and not one.
0*20000000 D two
