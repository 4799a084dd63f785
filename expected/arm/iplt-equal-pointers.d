#name: ARM iplt: an IFUNC has one address in both states
#source: ifuncs.s
#source: iplt-equal-pointers.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#run-status: 3
#xfail-linker: mold: it leaves an R_ARM_NONE among the IRELATIVE relocations

# Thumb code must not get the address of the stub while ARM code gets that of the entry.
