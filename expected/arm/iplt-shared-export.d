#name: ARM iplt: an exported Thumb IFUNC keeps its type and its Thumb bit
#source: ifuncs.s
#as: -march=armv7-a
#ld: -shared -Ttext=0x30000
#readelf: --dyn-syms -W

# The dynamic symbol is the resolver, at 0x30040 + 1. readelf names type 10 only in a file that is
# marked for the GNU ABI.
#...
 *[0-9]+: 00030041 +0 (IFUNC|<OS specific>: 10) +GLOBAL DEFAULT +[0-9]+ add10
#pass
