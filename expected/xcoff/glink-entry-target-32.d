#name: XCOFF32 glink: the entry's relocation names the import
#source: call.s
#as: -a32 --defsym WORD=4
#ld: -b32 -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#xfail-linker: bfd: the relocation names the entry itself
#objdump: -r -j .data

# The import is undefined, so objdump shows no address to take off.
#...
0*10 R_POS +callee
