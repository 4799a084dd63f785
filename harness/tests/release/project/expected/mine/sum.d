#source: sum.s
#target: [is_board]
#as: $STEP
#ld:
#pins-linker: bfd: layout
#nm: -n

#...
0+3 A sum
0+8000 T _start
#pass
