#name: PowerPC64 ELFv2 local entry offset comes from st_other
#source: local-entry-16.s
#source: caller.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#readelf: -sW

#...
.* FUNC +[A-Z]+ +DEFAULT +\[<localentry>: 16\] +[0-9]+ callee
#pass
