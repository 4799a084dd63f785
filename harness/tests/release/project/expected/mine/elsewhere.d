#source: sum.s
#target: vax-*-*
#nm: -n
