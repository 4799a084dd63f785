#name: XCOFF32 exports: a function is exported as its descriptor
#source: callee.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bnoentry -bexpall -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# The symbol is in .data, and .callee is not exported.
0*20000000 D callee
