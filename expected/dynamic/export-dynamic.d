#name: dynamic --export-dynamic exports what no library uses
#source: empty-program.s
#source: exports.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie --export-dynamic
#nm: -D

#...
[0-9a-f]+ D export_1
#pass
