#name: XCOFF32 exports: an undefined name draws a warning
#source: empty.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -bE:$srcdir/$subdir/missing.exp -Ttext=0x10000000 -Tdata=0x20000000
#warning: attempt to export undefined symbol `missing'
#nm: -n

# The link succeeds.
#...
[0-9a-f]+ T \.main
#pass
