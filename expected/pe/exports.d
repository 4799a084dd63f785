#name: PE export table holds the marked names, sorted
#source: library.s
#ld: -shared -e zebra
#objdump: -p

# The loader searches the names by bisection. "private" would be between the two.
#...
\s+\[ +[0-9]\] \+base\[ +1\] +(0*1001|[0-9a-f]+ 0*1001) Export RVA
\s+\[ +[0-9]\] \+base\[ +2\] +(0*1000|[0-9a-f]+ 0*1000) Export RVA
#...
\s+\[ +[0-9]\].* apple
\s+\[ +[0-9]\].* zebra
#pass
