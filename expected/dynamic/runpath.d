#name: dynamic -rpath options join in one DT_RUNPATH
#source: exports.s
#as: $ABI_ASFLAGS
#ld: -shared --enable-new-dtags -rpath /first -rpath /second
#readelf: -dW

#...
 0x0+1d \(RUNPATH\) +Library runpath: \[/first:/second\]
#pass
