#name: XCOFF64 __rtinit: it is the first loader symbol
#source: initfini.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -bnoentry -binitfini:setup:finish -bE:$srcdir/$subdir/two.exp -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D -p

# The run-time loader looks for it there.
[0-9a-f]+ . __rtinit
#pass
