#name: ARM interworking: a Thumb entry point has bit 0 set
#source: interwork-entry.s
#as: -march=armv7-a
#ld: -static -Ttext=0x30000
#readelf: -h
#run-status: 7

# The loader takes the first state from e_entry.
#...
 *Entry point address: +0x30001
#pass
