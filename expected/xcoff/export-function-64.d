#name: XCOFF64 exports: a function is exported as its descriptor
#source: callee.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -bnoentry -bexpall -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# The symbol is in .data, and .callee is not exported.
0*20000000 D callee
