#name: ARM iplt: a veneer leaves the Thumb bit in the slot
#source: ifuncs.s
#source: iplt-thumb-resolver.s
#source: start.s
#as: -march=armv7-a
#ld: -static --section-start=.iplt=0x20000 -Ttext=0x3000000 --section-start=.got=0x3010000
#run-status: 10
#xfail-linker: bfd: the slot loses the resolver's Thumb bit

# The veneer goes to ARM code, the entry. That must not make the linker take the resolver for ARM
# code.
