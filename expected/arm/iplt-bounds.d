#name: ARM iplt: __rel_iplt_start and __rel_iplt_end span the relocations
#source: ifuncs.s
#source: iplt-bounds.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#run-status: 29

# Two REL records take 16 bytes, so the status is 3 + 10 + 16.
