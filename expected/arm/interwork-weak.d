#name: ARM interworking: a call to an undefined weak function does nothing
#source: interwork-weak.s
#source: start.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#run-status: 3

# The ABI has such a call go on to the next instruction, in the same state.
