#name: ARM veneer: the arguments survive
#source: veneer-registers.s
#source: start.s
#as: -march=armv6s-m
#ld: -static -Ttext=0x30000 --section-start=.far=0x2345678
#run-status: 15

# Of the core registers a veneer may change only ip. On ARMv6-M it needs a low register too, and
# must restore it.
