#name: ARM iplt: an offset from the GOT base gives the entry
#source: ifuncs.s
#source: iplt-gotoff.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#run-status: 3
#xfail-linker: bfd: R_ARM_GOTOFF32 makes no entry, and gives the resolver

# This takes the function's address, so it must lead to an entry and not to the resolver.
