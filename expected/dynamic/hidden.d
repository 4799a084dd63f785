#name: dynamic hidden reference hides another object's definition
#source: exports.s
#source: hide-second.s
#as: $ABI_ASFLAGS
#ld: -shared
#nm: -D

# export_2 would be between these.
#...
[0-9a-f]+ D export_1
[0-9a-f]+ D export_3
#pass
