#name: each as line
#source: sum.s
#as: --defsym STEP=2
#as: --defsym STEP=3
#nm: -n

#...
0+3 A sum
#pass
