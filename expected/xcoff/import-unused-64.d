#name: XCOFF64 imports: an unused import is dropped
#source: call.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -e main -bI:$srcdir/$subdir/functions.imp -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D

# The list has callee and helper, and the code calls only callee.
 + U callee
0*20000000 . main
