#source: sum.s
#as: $STEP
#xfail: arm-*
#nm: -n
